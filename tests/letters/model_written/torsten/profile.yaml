name: Torsten Wiegandt-Rehm
address:
  - Am Lindenrain 27
  - 34132 Kassel
email: t.wiegandt-rehm@example.org
phone: "0171 3920046"
country: DE
language: de
roles:
  - Oberbauleiter
  - Projektleiter Hochbau
  - Bauherrenvertreter
places:
  - Kassel
  - Nordhessen
  - Göttingen
workload: Vollzeit
pay: 82.000 bis 90.000 Euro brutto im Jahr
