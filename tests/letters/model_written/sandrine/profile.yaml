name: Sandrine Vuillomet
address:
  - Chemin des Roselières 8
  - 1400 Yverdon-les-Bains
email: sandrine.vuillomet@example.org
phone: "079 555 01 48"
country: CH
language: fr
roles:
  - Responsable comptabilité
  - Responsable finances et salaires
  - Boursière communale
places:
  - Yverdon-les-Bains
  - Nord vaudois
  - Neuchâtel
workload: 80 %
pay: CHF 88'000 à 95'000 brut par an à 80 %
