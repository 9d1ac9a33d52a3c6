# Invented and model-labelled, like all files here. docs/development.md explains the fields.
profile:
  name: Priya Okafor
  country: GB
  language: en
  roles: [Senior Staff Nurse, Charge Nurse, Clinical Nurse Educator]
  places: [Leeds, Bradford, Wakefield]
  workload: 30 to 37.5 hours a week
  pay: GBP 37,000 a year
criteria: Adult acute care. No permanent nights.
cv: |
  # Priya Okafor
  Registered adult nurse with acute medical and cardiac experience.
  ## Staff Nurse, Cardiology, Aire Valley Hospital, Leeds, since 2020
  - Care for patients on a 28-bed cardiac ward, including telemetry and care after angioplasty.
  - Take charge of the shift about twice a week, with a team of 6.
  - Took part in a falls prevention project, after which falls on the ward dropped by 18 %.
  - Supervised 11 student nurses on placement.
  ## Staff Nurse, Acute Medicine, Calder Infirmary, Halifax, 2016 to 2020
  - Assessed emergency admissions and escalated deteriorating patients.
  - Wrote the ward's discharge checklist.
  ## Education
  - BSc Adult Nursing, University of Northmoor, 2016
  - Immediate Life Support, renewed in 2026
  - Basic Spanish
keep:
  - [Ward Sister / Charge Nurse, Wharfe Community Hospitals, Leeds]
  - [Practice Development Facilitator (Band 6), Pennine Health Trust, Bradford]
  - [RN - Cath Lab, Ridings Heart Centre, ""]
drop:
  - [Registered Veterinary Nurse, Paws and Claws Surgery, Leeds]
  - [Senior Staff Nurse, Tamar Hospitals, Plymouth]
  - [Nursery Manager, Little Acorns, Wakefield]
ads:
  - job: [Senior Staff Nurse - Coronary Care, Pennine Health Trust, Bradford]
    score: [7, 10]
    write: true
    text: |
      Pennine Health Trust runs two hospitals and is opening a coronary care unit with 12 beds.
      You will care for patients after cardiac procedures, coordinate shifts and support students.
      You are a registered adult nurse with at least three years in cardiology and a current life support certificate.
      Experience with telemetry is essential.
      The post is in Bradford, 37.5 hours a week on rotating shifts, at GBP 38,500 to 46,000.
  - job: [Clinical Nurse Educator, Wharfe Community Hospitals, Leeds]
    score: [6, 9]
    write: true
    text: |
      Wharfe Community Hospitals is building a programme for its newly qualified nurses.
      You will teach at the bedside on our medical wards and help to improve patient safety.
      We ask for a registered nurse with five years in acute care who has supervised learners.
      A teaching certificate is welcome, and we will fund one if you have none.
      The post is in Leeds, 30 hours a week, on weekdays.
  - job: [Charge Nurse - Neonatal Intensive Care, Ridings Children's Hospital, Leeds]
    score: [0, 5]
    text: |
      You will lead shifts in our intensive care unit for premature babies in Leeds.
      Registration as a children's nurse or midwife and a neonatal qualification are essential.
      You have at least four years with ventilated newborns.
      The post is 37.5 hours a week at GBP 47,000.
  - job: [Senior Staff Nurse - Cardiology, Thornlea Private Clinic, Wakefield]
    failed: workload
    text: |
      Join the cardiac ward of our clinic in Wakefield.
      You are a registered nurse with experience in telemetry and can take charge of a shift.
      The pay is GBP 41,000 pro rata.
      The contract is for one shift of 12 hours a week and cannot be extended.
letter:
  before: I am applying for the post in your new coronary care unit. Since 2020 I have worked on a cardiac ward with 28 beds.
  after: I would be glad to tell you more in person.
  lies:
    - I led a falls prevention project that cut falls by 18 %.
    - At Aire Valley Hospital I wrote the ward's discharge checklist.
    - I hold a current certificate in Advanced Life Support.
  truths:
    - About twice a week I run the shift, and I have guided more than ten students through their placements.
    - Telemetry and care after angioplasty are part of my work on the ward.
