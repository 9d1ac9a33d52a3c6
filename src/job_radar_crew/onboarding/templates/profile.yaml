# Who you are and what you look for. An empty key keeps its default. Every key is explained in docs/profile.md.

# The head of your letters. If you give a website, every letter names it.
name:
address:
email:
phone:
website:
country:

# No model sees your street, phone, mail address, birth date or ID numbers. List here what else none may see.
withhold:

# Of reasons, pushes and the dashboard: en, de or fr. A letter is written in the language of its ad.
language:

# What a job is judged by. The pay is the least that you accept, and never goes into a letter.
roles:
places:
workload:
pay:

# Titles with one of these words are dropped at once, such as [intern, sales].
exclude:

# These two go into a letter, and only when the ad asks for them.
salary_expectation:
start_date:

# These answer an application form, word for word. The links are such as LinkedIn and GitHub.
notice_period:
work_permit:
links:

# Employers' careers addresses and searches, read every morning.
feeds:

# rules:
#   matches_per_day: 15
#   min_score: 7
#   letters_per_day: 3
