name: Darnell Okafor-Pruitt
address:
  - 418 Larkmoor Avenue, Apt. 2
  - Columbus, OH 43206
email: darnell.op@example.org
phone: "(614) 555-0162"
country: US
language: en
roles:
  - Lifecycle Marketing Manager
  - Marketing and Communications Manager
places:
  - Columbus, OH
  - Remote (US)
workload: Full-time
pay: $90,000 to $105,000 a year
