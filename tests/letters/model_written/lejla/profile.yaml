name: Lejla Kornhäusl
address:
  - Erlenbachgasse 14/7
  - 8020 Graz
email: lejla.kornhaeusl@example.org
phone: "+43 660 555 01 73"
country: AT
language: de
roles:
  - Chemielabortechnikerin
  - Laborantin Qualitätskontrolle
places:
  - Graz
  - Graz-Umgebung
  - Gleisdorf
workload: Vollzeit, keine Nachtschicht
pay: ab 2.850 Euro brutto im Monat (14-mal)
