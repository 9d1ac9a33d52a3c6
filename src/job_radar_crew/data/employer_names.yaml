# For finding an employer's name in a reply.

# Words that never stand for an employer by themselves.
common: [
  the, die, der, das, les, new, first, best, next, global, general, united, national, international, digital, data, smart,
  group, gruppe, groupe, holding, company, gmbh, sarl, ag, sa, se, kg, inc, ltd, llc, plc, corp,
  swiss, schweiz, schweizer, schweizerische, schweizerischer, schweizerisches, suisse, switzerland, deutsche, deutscher,
  deutsches, german, austrian, österreichische, french, british, american, european, royal, saint, sankt,
  stadt, city, ville, kanton, canton, gemeinde, commune, county, state, etat, land, landkreis, bundesamt, federal, office,
  department, ministry, universität, university, université, universitätsspital, universitätsklinikum, hochschule,
  fachhochschule, technische, school, schule, école, college, institut, institute, stiftung, fondation, foundation, verein,
  spital, kantonsspital, hospital, hôpital, klinik, klinikum, clinique, centre, center, zentrum, praxis, hotel, restaurant,
  bank, banque, sparkasse, volksbank, stadtwerke, service, services, health, medical, care, energy, energie, software,
  talent, personal, people, team, career, jobs, human, open, future, good, great, north, south, east, west,
  zürich, zürcher, bern, berner, basel, basler, genève, geneva, lausanne, luzern, luzerner, berlin, berliner, hamburg,
  hamburger, münchen, münchner, munich, frankfurt, frankfurter, köln, wien, wiener, paris, lyon, london, boston,
]

# What may follow a short name without making it someone else's.
after_a_name: [
  team, recruiting, recruitment, recrutement, talent, talents, careers, career, karriere, jobs, hiring, hr, rh, human,
  people, personal, personalabteilung, ressources, campus, group, gruppe, groupe, holding, schweiz, switzerland, suisse,
  deutschland, germany, france, ag, sa, gmbh, se, inc, ltd, llc, sie, ihre, ihnen, interesse, i,
]

# Regular expressions for places where a company is named as a tool, not as the employer.
asides:
  - (?:microsoft|ms)[ -](?:teams|outlook|word|office|forms)
  - google[ -](?:meet|maps|play|calendar|kalender|forms|drive|chrome)
  - apple[ -](?:app store|maps|calendar)
  - (?:via|on|over|über|auf|per|sur|par|through) (?:zoom|skype|webex|linkedin|xing|indeed|facebook|instagram|youtube|kununu|glassdoor)
  - zoom[ -](?:call|link|meeting)
  - (?:powered by|sent (?:with|via|using)|propulsé par|bereitgestellt von|versendet (?:mit|über)) \w+
  - next steps?
