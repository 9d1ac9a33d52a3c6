# What announces a personal detail, for knowledge/private_forms.py. Regular expressions; letter case does not count.

# These are also words of a career ("AHV, 2015 - 2019"), so only a long number counts after them.
identifier:
  - ahvn?(?:13)?(?:/iv)?|avs(?:/ai)?|n?avs13|ssn|sin|nir|insee|nino|ni|nhs|tin|iban|svnr|sv|rv|vsnr
  - 'social (?:security|insurance)|national insurance|insurance|passport|tax(?:payer)?(?: id(?:entification)?)?'
  - 'id(?:entity)?(?: card)?|national id|bank account|driv(?:ing|er[''’]?s) licen[cs]e'
  - \w{0,20}versicher(?:ungs?|ten)|steuer(?:-?id|identifikations)?|(?:reise)?pass|(?:personal)?ausweis|identitätskarte
  - konto|kunden|personen
  - s[ée]cu(?:rit[ée] sociale)?|ss|assur[ée]e?|passeport|carte d['’]identit[ée]|cni|fiscal|rib
number:
  - numbers?|nummer|num[ée]ro|nr\.?|no\.?|n ?[°º]|#

phone:
  - t[ée]l(?:e(?:ph|f)on|[ée]phone)?|phone|mobile?|mob|cell(?:phone)?|handy|natel|portable|festnetz|fax|whatsapp

birth:
  - date of birth|birth ?date|birthday|d\.?o\.?b|born
  - geburts(?:datum|tag|daten)|geboren|geb(?=\.)
  - 'date(?: et lieu)? de naissance|naissance(?= *[:*|·\n]| +\d)|née?|nee? le'
# After these a year alone is the year of birth, if they open a line or a part of it.
birth_year:
  - '(?:i was )?born(?: in)?|year of birth|geboren|geb\.|geburtsjahr|jahrgang|jg\.|née?(?:\(e\))? en|année de naissance'

address:
  - (?:home |postal )?address|(?:wohn|privat)?adresse|anschrift|stra(?:ss|ß)e|street|domicile
lives_at:
  - 'i live at|living at|wohnhaft(?: an der| am| im| in der)?|ich wohne (?:an der|am|im|in der)|j[''’]habite au|domiciliée? au'

# A sure word makes a street with any house number. A likely one needs a postcode, or contact details beside it.
street_endings:
  sure:
    - stra(?:ss|ß)e|str\.?|gasse|allee
  likely:
    - weg|platz|(?<=[- ])ring|damm|ufer|steig|graben|matte|halde
street_french:
  sure:
    - rue|ruelle|avenue|av\.|boulevard|bd\.?|chemin|ch\.|impasse|quai|allée
  likely:
    - route|rte\.?|place|cours|square|via
street_english:
  sure:
    - street|st\.?|road|rd\.?|avenue|ave\.?|lane|boulevard|blvd\.?|crescent|terrace
  likely:
    - drive|dr\.?|way|close|court|ct\.?|place|gardens|square|circle|grove

# Ways to write one word of a street. The first is matched at the end of a word too.
spellings:
  - [strasse, str]
  - [street, st]
  - [road, rd]
  - [avenue, ave, av]
  - [boulevard, blvd, bd]
  - [chemin, ch]
  - [route, rte]
  - [drive, dr]
  - [lane, ln]
  - [platz, place, pl]
