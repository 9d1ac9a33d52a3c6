# For finding an employer's name in a reply.

# Words of any reply. A name that begins with one is not recognised by that word alone.
everyday: >-
  best next good great kind dear open future global international smart north south east west centre center zentrum
  talent personal people team career jobs human service services software health medical care energy energie
  school schule école college praxis hotel restaurant office department bundesamt kantonsspital universitätsspital

# What may stand before and after a part of a name without making it someone else's. A country or legal form may follow too.
before_a_name: the your at die der das ihr ihre dein deine bei la le les votre chez team
after_a_name: >-
  team recruiting recruitment recrutement talent talents careers career karriere jobs hiring hr rh human people
  personal personalabteilung ressources campus
  sie ihre ihnen interesse i

# Regular expressions for places where a company is named as a tool, not as the employer.
asides:
  - (?:microsoft|ms)[ -](?:teams|outlook|word|office|forms)
  - google[ -](?:meet|maps|play|calendar|kalender|forms|drive|chrome)
  - apple[ -](?:app store|maps|calendar)
  - (?:via|on|over|über|auf|per|sur|par|through) (?:zoom|skype|webex|linkedin|xing|indeed|facebook|instagram|youtube|kununu|glassdoor)
  - zoom[ -](?:call|link|meeting)
  - (?:powered by|sent (?:with|via|using)|propulsé par|bereitgestellt von|versendet (?:mit|über)) \w+
  - next steps?
  - indeed(?=,)
  - per post
