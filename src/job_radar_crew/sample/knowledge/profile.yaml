# An invented applicant. `job-radar init` makes a folder for a real one.
name: Lena Vogt
address:
  - Lindenweg 12
  - 3007 Bern
email: lena.vogt@example.org
phone: "+41 31 555 01 42"
website: lena-vogt.example.org
country: CH
language: en

roles: [Head of Data, Data Science Lead, Analytics Lead, Machine Learning Lead]
places: [Bern, Zürich, Basel, Biel, remote in Switzerland]
workload: 80 to 100 %
pay: CHF 135'000 a year
