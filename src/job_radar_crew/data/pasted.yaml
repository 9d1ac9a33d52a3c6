# What the lines of a pasted ad are, in English, German and French. Lists hold regular expressions, as in ads.yaml.

# Whole lines in which a portal says which job is open.
statements:
  - '(?:sign in to )?save (?P<title>.+?) +at (?P<company>(?:(?! at ).)+?)'
  - 'join to apply for the (?P<title>.+) role at (?P<company>.+)'
  - 'job application for (?P<title>.+) at (?P<company>.+)'
  - '(?:enregistrer|sauvegarder) (?P<title>.+) chez (?P<company>.+)'
  - '[„"«]?(?P<title>.+?)[“"»]? bei (?P<company>(?:(?! bei ).)+) speichern'
  - '(?P<title>.+?) ?- ?job post'
  - '(?P<title>.+) page is loaded'
  - 'page (?P<title>.+?) (?:est )?chargée'
  - '(?:seite (?=.* geladen$))(?P<title>.+?) (?:ist |wurde )?geladen'
  - '(?:stellenangebot|stellenbezeichnung|job title|intitulé du poste) ?: (?P<title>.+)'
# Whole lines that name the employer in the group `name`, if they stand at the title.
captions:
  - '(?:company )?logo (?:von|de|of|for),? (?P<name>.+?)\.?'
  - 'logo d[''’](?!entreprise)(?P<name>.+)'
  - '(?P<name>.+?)[ -](?:company |firmen)?logo'
  - 'logo (?P<name>.+)'
  - '(?:posted|publiée?|veröffentlicht) .{0,25}?(?:by|par|von) (?P<name>.+)'
  - '(?:at|bei|chez|via|über) (?P<name>(?-i:[A-ZÄÖÜÉ0-9]).+)'
# The same for lines anywhere in the ad.
signatures:
  - 'see who (?P<name>.+) has hired for this role'
  - 'interested in building your career at (?P<name>.+?)\?.*'
  - '(?P<name>.+) home page'
  - 'page d[''’]accueil de (?P<name>.+)'
  - 'startseite von (?P<name>.+)'

# What stands before such a line is a menu, a search or a list of results.
restarts:
  - '\W*(?:back to|zurück zu[rm]?|retour (?:à|aux))\b.{0,30}|back|zurück|retour|next|weiter|suivant'
  - 'search|(?:find|search(?: for)?) jobs|suchen|(?:jobs?|stellen) (?:finden|suchen)|rechercher(?: des emplois)?|trouver un (?:job|emploi)'
apply:
  - '(?:easy |quick |easily )?apply(?: (?:now|on|for|with|to|here)\b.*)?\W*|i''m interested|(?:save|saved)(?: (?:this )?job)?'
  - '(?:\w+ ){0,3}bewerben\W*|schnell(?:e )?bewerbung|ich bin interessiert|(?:job |vor)?merken|speichern|zur arbeitgeber.website'
  - '(?:je )?postuler?(?: .{1,30})?|candidature (?:simplifiée|facile|rapide)|candidater|sauvegarder|enregistrer'
# Whole lines of a portal's own that may stand between the employer and the title.
buttons:
  - '(?:share|teilen|partager|follow|folgen|suivre|new|neu|nouveau|featured|promoted|anzeige|sponsorisé|verified|top.?job|logo|image|actively hiring)'
  - '(?:show |see )?more options|weitere optionen(?: anzeigen)?|(?:voir |afficher )?plus d''options'
menu:
  - 'home|jobs?|careers?|companies|salaries|menu|login|(?:sign|log) ?(?:in|up|out)|register|help|contact(?: us)?|news|blog|overview|application|profile|english|me|messaging|notifications|for (?:employers|business)|skip to .*'
  - 'start(?:seite)?|karriere|unternehmen|firmen|anmelden|einloggen|registrieren|kontakt|deutsch|für arbeitgeber|zum .* springen|übersicht|arbeit'
  - 'accueil|entreprises?|employeurs|connexion|se connecter|français|(?:aller|passer) au contenu.*|(?:espace|accès) recruteurs?'
  - '(?:confidential|anonym|vertraulich|confidentiel|undisclosed).*|.* (?:confidential|confidentielle?|anonyme)|.*powered by.*'
rating: ['\d[.,]\d(?: ?[★☆]|(?: ?\d[.,]\d)? (?:out of|von|sur) 5.*|/5.*)?|\(?[\d.,]+\)? (?:\w+ )?(?:reviews?|bewertungen|avis)']
# How the key facts under a title begin: contract, hours, pay, age, level, and their labels.
facts:
  - '(?:full|part)[ -]?time|permanent|temporary|fixed.term|contract(?:or)?(?=$|\W{2})|freelance(?=$|\W{2})|(?:internship|apprenticeship)$|hybrid|on.?site|in.person|in.office|competitive|(?:entry|mid|senior|junior)[\w -]*level$'
  - 'vollzeit|teilzeit|fest(?:e )?anstellung|(?:un)?befristet|vor ort|home.?office|mobiles arbeiten|ab sofort|per sofort|(?:mit|ohne) berufserfahrung|berufserfahren|werkstudierende|praktikum$'
  - 'cd[di](?=$|\W{2}| temps| de \d)|temps (?:plein|partiel)|durée (?:in)?déterminée|hybride|télétravail|sur site|présentiel|intérim$|(?:stage|alternance)(?=$| \()|bac ?\+'
  - '(?:re)?posted|published|today|yesterday|just posted|erschienen|veröffentlicht|heute|gestern|vor \d|vor eine|il y a|publiée?\b|hier$|aujourd|\d+\+? ?\w+ ago|\d+[dh]$|{date}$'
  - '(?:salary(?: range)?|pay|gehalt|lohn|salaire|rémunération|pensum|workload|(?:job |employment |time |remote |location )type|anstellungsart|vertrag(?:sart)?|contrat|type de \w+|taux\b.{0,12}|department|locations?|(?:arbeits|stand|einsatz)ort|lieu(?: de travail)?|hours|closing date|start date|job (?:id|ref\w*)|kennziffer|référence|réf|ref)\b\.?(?= ?:|$| \S*\d)'
  - '(?:(?:up to|from|bis|ab|de|jusqu''à) )?(?:[$£€]|CHF|EUR|USD|GBP|[A-Z]{1,2}\$) ?\d|(?:(?:bis|ab|de) )?\d[\d.,\x27’ –-]*k? ?(?:[€$£%]|CHF|EUR)'
# A line under the title that is a field of work, and no employer.
departments:
  - '(?:(?:software|product|data|customer|people|business|corporate|human|global|commercial|technical|it|hr|and|und|et|&|team|engineering|sales|marketing|finance|operations|design|support|success|service|services|legal|resources|technology|tech|research|development|r&d|analytics|science|security|growth|logistics|procurement|purchasing|supply|chain|administration|management|healthcare|education|retail|manufacturing|accounting|culture|platform|infrastructure|communications?|other|vertrieb|verkauf|einkauf|finanzen|personal|logistik|produktion|technik|verwaltung|pflege|entwicklung|informatik|kundenservice|ventes?|ressources|humaines|logistique|production|informatique|comptabilité|industrie|santé|btp)\b[ ,/&–-]*)+'
# The headings of an ad's own sections, besides those of its requirements.
sections:
  - '(?:key |main |your )?(?:responsibilities|duties|tasks|mission)|what you(?:''ll| will) (?:do|be doing)|(?:about )?the (?:role|opportunity)|your role|we offer|what we offer|benefits'
  - '(?:ihre |deine )?(?:aufgaben\w*|mission)|(?:das|was) (?:erwartet )?(?:sie|dich)(?: erwartet)?|wir bieten|einleitung'
  - '(?:vos |tes |les |votre )?(?:missions?|tâches|responsabilités)(?: du poste)?|(?:ton|votre) rôle|le poste|nous offrons|profil'
# Words that make a name an organisation's, as a legal form does.
kinds:
  - '(?:group|holdings?|bank|trust|foundation|academy|college|school|university|council|hospitals?|clinic|hotels?|insurance|partners|associates|technologies|solutions|systems|labs|studios?|industries|recruitment|association|institute|authority|charity)\b'
  - '\w*(?:gruppe|werke?|klinik(?:um|en)?|spital|krankenhaus|kasse|stiftung|verband|verein|schule|universität|verlag|versicherung(?:en)?|zentrum|kanzlei|praxis)\b'
  - '(?:groupe|centre (?:médical|hospitalier)|clinique|hôpital|fondation|cabinet|banque|école|université|mairie|laboratoires?)\b'
# What only a job's title has.
marks: ['[mwfhdx] ?[/|] ?[mwfhdx]\b', 'all genders|\(gn\*?\)|\(a\)', '\d{2,3} ?%', '\w+[:*/_]-?(?:in|r)\b', '\w+(?:[·.-]|\()(?:e|ne|se|ère|euse|trice|rice)\b', '(?:efz|cfc)\b']
# Only a sentence has these, or a line about someone else.
not_a_title:
  - '^(?:we|our|you|your|wir|unser\w*|sie|ihre?|du|deine?|nous|notre|vous|votre|tu|join|meet|see|view|get|find|show|more|similar|create|browse|reports? to|reporting|as an?|als|en tant|save|dismiss|about|über|à propos)\b'
  - '\b(?:jobs|salaries|stellen\w*|gehälter|emplois|offres|salaires|alerts?|results|logo|is|are|ist|sucht|recrute|recherche|hiring|seeks)\b'
  - '[>»›?@]|https?:|^(?:\S+ )?[^:\s]+ ?: |^\d+ '
# How a line begins that says more about the job.
not_a_name:
  - '(?:in|im|für|mit|als|zum|zur|for|with|within|based|en|pour|dans|au|avec)\b(?-i:(?<=[a-z]))|(?:grade|band|level|tier|job|req|ref)\b\.? ?\w?\d'
  - '(?:(?:fach|geschäfts)?bereich|schwerpunkt|fachrichtung|filiale|abteilung|standort|niederlassung|d[eé]part[e]?ment|team|creative|secteur|pôle|équipe)\b'
# The words with which prose surely presents its own company. Not "Bei Fragen:", since German capitalises every noun.
before_name: ['(?:^|[.!?] )(?:here )?(?:at|chez|wir bei|welcome to|willkommen bei|bienvenue chez|join|rejoignez|rejoindre)', '^(?:about|über|à propos de|life at|working at)']
# One of these tells "Acme is a maker of lifts" from "Python is a big part of the job".
firm_words:
  - '{kinds}'
  - '(?:company|business|firm|agency|consultancy|organi[sz]ation|non-?profit|start-?up|scale-?up|provider|supplier|manufacturer|maker|producer|distributor|wholesaler|retailer|operator|employer|brand|leader|leading|largest|growing|award|family|independent|founded|headquartered)\b'
  - '\w*(?:unternehmen|firma|betrieb|anbieter|hersteller|dienstleister|händler|agentur|arbeitgeber|gesellschaft|organisation|führer)(?:in)?\b|(?:markt|weltweit )?führend|größte|grösste|inhabergeführt'
  - '(?:entreprise|société|agence|acteur|spécialiste|fabricant|éditeur|filiale|enseigne|pme|eti)\b'
