# What ad pages say in English, German and French. Each entry is a regular expression, matched without regard to case
# and from the start of a word. `{name}` stands for another list of this file.

# A bot check, a login or a consent wall. It counts only on a page without an ad.
wall:
  - 'just a moment|attention required|access\b.{0,30}denied|403 forbidden|request (?:was )?(?:blocked|unsuccessful|rejected)|too many requests|rate limited|restrict access|pardon our interruption'
  - '(?:re|h)?captcha|are (?:you )?(?:a |not a )?(?:human|robot)|not a (?:ro)?bot|unusual (?:traffic|activity)|checking (?:your browser|if the site)|been blocked'
  - '(?:security|bot) (?:check|verification)|verification required|press (?:&|and) hold|disable (?:any|your) ad.?blocker|verif\w+ (?:that )?you|security of your connection|not available in your (?:country|region)'
  - '(?:sign|log)[ -]?(?:in|up)\b|join linkedin|create an? (?:free )?account|register to|forgot (?:your )?password|before you continue|cookies\b|value your privacy'
  - 'zugriff (?:verweigert|gesperrt)|sicherheits(?:über)?prüfung|ein mensch|kein roboter|nur einen moment|zu viele anfragen|werbung und tracking|ungewöhnliche'
  - 'anmeld(?:en|ung)\b|registriere|einloggen|melden? (?:sie sich|dich)|passwort|bevor (?:sie|du) '
  - 'accès (?:refusé|interdit|bloqué)|êtes (?:bien )?(?:un )?humain|pas un robot|vérification de sécurité|un instant'
  - '(?:se )?connecte[rz]|connexion\b|s''identifier|identifiez-vous|inscrivez-vous|mot de passe|avant (?:de continuer|d''accéder)'
consent_wall: ['cookies\b', 'passwor[dt]', 'mot de passe', 'captcha', '_incapsula', 'challenges\.']
# A short page with these words is no ad, whatever else it says.
excuses: ['sorry|unfortunately|oops|leider|schade|désolé|malheureusement|oups', 'javascript\b.{0,40}(?:enable|required|disabled|aktivier|activ|erforderlich|requis)', '(?:enable|requires?|aktiviere|benötigt|active[rz]|nécessite).{0,40}(?:javascript|js\b)', 'browser (?:is|wird) (?:not|nicht)', '(?:unsupported|outdated|update your|upgrade your) browser', 'redirect(?:ed|ing)|weitergeleitet|redirigé', '(?:under|for|scheduled) maintenance|wartungsarbeiten|en maintenance|went wrong|error (?:has )?occurred|fehler (?:ist )?aufgetreten|erreur (?:est survenue|s''est produite)|try again|später (?:erneut|noch)|réessayer', 'loading\b', 'wird geladen', 'chargement\b']

# The heading of what an applicant must bring, and words that no ad does without.
requirements:
  - 'requirements|qualifications?|(?:your|the ideal) (?:profile|skills|experience|background|candidate)|about you\b|who you are|what you(?:''ll| will)? (?:bring|need|have)|what we(?:''re| are) looking for|must.haves?'
  - 'anforderung|qualifikation|voraussetzung|(?:ihr|dein) profil|(?:das|was) (?:bringen sie|bringst du|sie|du) mit|(?:das|was) (?:sie|dich) aus|wir erwarten'
  - 'profil recherché|votre profil|ton profil|vos (?:compétences|atouts)|exigences|prérequis|compétences requises'
ad_words:
  - '{requirements}'
  - 'responsibilit|duties|apply\b|applica(?:nt|tion)s?\b|candida|(?:are|''re|is) (?:looking for|hiring|seeking)|you(?: will|''ll)\b|years?''? (?:of )?\w* ?experience|(?:full|part).time|salary|we offer|the role|join (?:us|our)'
  - '\w*aufgaben|bewerb|bewirb|wir suchen|suchen wir|sucht\b|wir bieten|\w*erfahrung|pensum|vollzeit|teilzeit|gehalt|[mwf]/[mwfd]\b'
  - 'missions?\b|tâches|postule[rz]|recherch(?:ons|e une?)|nous offrons|expérience|cdi\b|cdd\b|salaire|[hf]/[hf]\b'
  - 'mansioni|requisit|esperienza|experiencia|funciones|ofrecemos|functie|sollicit|ervaring|wij (?:zoeken|bieden)'

job_words: [job, role, position, vacanc, career, stelle, karriere, poste, emploi, offre]

# The title of a page that lists jobs, or of no job in particular.
listing:
  - '(?:(?:all|our|current|open|latest|search) )+(?:jobs|positions|roles|openings|vacancies|opportunities)(?: at .*)?|jobs?(?: (?:at|bei|in|chez) .*)?|job (?:search|listings|openings)(?: .*)?|search results|vacancies|careers?(?: at .*)?|home|welcome(?: to .*)?'
  - '(?:(?:alle|unsere|aktuelle|offenen?) )+(?:jobs|stelle|stellen\w*|positionen|vakanzen)(?: bei .*)?|stellen(?:angebote?|markt|suche)?|jobsuche|karriere(?: bei .*)?|startseite|suchergebnisse'
  - '(?:(?:toutes|nos|les) )*offres(?: d''emplois?)?|carrières?|emplois|postes (?:ouverts|vacants)|accueil|nous rejoindre'
  - '[\d.,\x27’+]+ .*(?:jobs|stellen\w*|treffer|results|offres|emplois)\b.*|.{3,60} (?:jobs|stellenangebote)(?:, employment)? (?:in|near) .*'
  - 'job (?:description|details?|advert|offer|posting|board)|stellen(?:anzeige|ausschreibung|beschreibung|details?|inserat)|détails? de l''offre|description du poste|(?:join|work with) (?:us|our team)'
  - 'privacy (?:policy|notice|statement)\b.*|datenschutz(?:erklärung|hinweise?)\b.*|politique de confidentialité|impressum|mentions légales|terms of (?:use|service)|about us|über uns|blog|microsoft word|.*\.(?:docx?|pdf|html?)'
# A line with these addresses the reader, and is seldom a title or a name. "Du" may be French.
slogans: ['(?:we|(?-i:[Uu]s)|our|your?|wir|uns|unser\w*|sie|ihre?|^du|(?<=st )du|dich|deine?|nous|notre|nos|vous|votre|vos)\b']
# How the heading of a section begins.
sections: ['{requirements}', '{trailer}', 'responsibilities|benefits|overview|description|about\b|apply\b|location$|contact$', 'aufgaben|kontakt$|über\b', 'missions|à propos']
# Where a closed job's address redirects to: the last part of the path, or a word in the query.
overview_paths: ['jobs?', 'careers?', karriere, 'stellen\w*', offene-stellen, vacancies, positions, 'emplois?', 'offres[\w-]*', 'carrieres?']
closed_redirects: ['error=true', expired, 'not_?found']

# The heading after which a page is about something else.
trailer:
  - '(?:similar|related|other|more|recommended|suggested|latest) (?:open |remote )?(?:jobs|job (?:offers|openings|ads)|positions|roles|vacancies|openings|opportunities|searches)\b|people also (?:viewed|searched)|you (?:may|might) also (?:like|be interested)|jobs you (?:may|might) like|create (?:a )?job alert|get notified (?:for|about)|(?:subscribe to|sign up for) our newsletter'
  - '(?:unsere )?(?:ähnliche|weitere|andere|passende|verwandte|empfohlene)n? (?:offenen? |interessante )?(?:jobs|stellen(?:angebote|anzeigen|inserate)?|positionen|vakanzen|jobangebote|suchen|inserate)\b|(?:das|diese \w+) könnten? (?:sie|dich) (?:auch |ebenfalls )?interessieren'
  - '(?:offres|emplois|postes|annonces|jobs)(?: d''emplois?)? (?:similaires|recommandée?s)|(?:nos |d'')?autres (?:offres|postes|emplois|recherches)|ces \w+ (?:pourraient|peuvent|vont) (?:aussi |également )?vous'
# Whole lines that belong to the page and not to the ad.
controls:
  - 'apply(?: now| online| here| for this (?:job|position|role))?|save(?: job)?|share(?: this)?(?: job)?|print|back(?: to .{1,20})?|(?:show|read|see|view) (?:more|less)|report (?:this )?job|skip to .{1,20}'
  - '(?:jetzt |online )*bewerben|merken|speichern|(?:stelle |job )?teilen|drucken|zurück(?: zu.{1,20})?|(?:mehr|weniger) (?:anzeigen|lesen)'
  - 'postuler(?: maintenant)?|sauvegarder|partager(?: sur \w+)?|imprimer|retour|voir (?:plus|moins)'
  - '.*\{\{.*|(?:©|copyright\b).*|.*(?:all rights reserved|alle rechte vorbehalten|tous droits réservés).*'
  - '(?=.*\bcookies\b).*(?:consent|accept|agree|einwillig|zustimm).*'
  - '(?:we|this (?:web)?site) uses? cookies.*|(?:wir (?:verwenden|nutzen)|diese (?:web)?s\w+ (?:verwendet|nutzt)) cookies.*|(?:nous utilisons|ce site utilise) des cookies.*'
# Words in the class or id of an element that is not the ad.
clutter_names: [cookies?, consent, onetrust, cookiebot, usercentrics, gdpr, modal, popup, newsletter, breadcrumbs?, navbar, nav, navigation, menu, footer, share, sharing, similar, related, recommended, recommendations, promo, 'job.?alerts?', 'sr.only', 'visually.?hidden']
never_content: [cookie, consent, onetrust, usercentrics, gdpr, similar, related, recommend]
# Headings of boxes that belong to the ad although they stand beside it.
side_sections: ['{requirements}', contact, kontakt, ansprech, 'fragen\b', questions, auskunft, auskünfte, renseignements, benefits, we offer, wir bieten, avantages, how to apply, bewerbung, candidature]

# Where known systems keep the parts of an ad.
selectors:
  description: [.show-more-less-html__markup, .job__description, '#jobDescriptionText', '#job-details.jobs-box__html-content', .jobs-description__content, '[data-automation-id=jobPostingDescription]']
  title: ['[itemtype*=JobPosting] [itemprop=title]', 'h1 [itemprop=title]', .topcard__title, .job-details-jobs-unified-top-card__job-title]
  company: ['[itemprop=hiringOrganization] [itemprop=name]', '[itemprop=hiringOrganization]', .topcard__org-name-link, '.topcard__flavor:not(.topcard__flavor--bullet)', .job-details-jobs-unified-top-card__company-name, '[data-company-name=true]']
  location: ['[itemprop=jobLocation] [itemprop=addressLocality]', '[itemprop=jobLocation] [itemprop=streetAddress]', .topcard__flavor--bullet, .job__location]
# Page titles that name the employer.
page_titles:
  - '^job application for (?P<title>.+) at (?P<company>.+)'
  - '^job description - (?P<title>.+?)(?: \(\w*\d\w*\))?$'
  - '^(?P<company>.+?) (?:hiring|sucht|recrute pour des postes de) (?P<title>.+?)(?:(?: job)? in .+| \(.+\))? \| (?:linkedin|glassdoor)'
  - '^(?P<title>[^|]+?) (?:[|–-] (?:job offer|jobs?|careers?|karriere|stellenangebot|offre d''emploi) )?(?:at|bei(?: der)?|chez|@) (?P<company>(?-i:[A-ZÄÖÜÉ0-9])[^|]+?)(?: (?:[|–-]|in|à) .*)?$'
  - '^(?P<title>[^|]+?)(?: in [^|]+)? \| [^|]+ at (?P<company>(?-i:[A-Z])[^|]+)$'
site_words: ['careers?(?: at| site)?', 'jobs?(?: at| bei| details| portal)?', 'karriere(?: bei|portal)?', 'stellen(?:angebote?|portal)?', 'carrières?', 'emplois?', 'recrutement', 'bewerbermanagement', 'job board']
before_company: [about, at, join, 'über(?: die| das)?', '(?:wir|uns|arbeiten|willkommen) bei(?:m| der)?', '^bei(?:m| der)?', chez, rejoindre, rejoignez, à propos de]
after_company: ['{is_a}', '{is_hiring}']
is_a: ['is (?:an?|the|one|building)', 'ist (?:eine?|der|die|das)', 'est (?:une?|le|la)']
is_hiring: ['is (?:hiring|looking|seeking)', sucht, recrute, recherche]
# What opens a sentence and is no part of a name.
no_name: ['Unsere?', Our, Notre, Für, For, Pour, Als, As, Mit, With, 'Eine?', 'An?', 'Une?']
# What shows a portal that is not listed below: its name, its menu, and its links to the employers' profiles.
portal_like: ['\w*jobs?\b', 'job\w', 'stellen', '\w*emploi', 'karriere\w', 'career\w']
portal_menu: ['post (?:a |your )?jobs?(?: .{1,12})?|advertise a (?:job|vacancy)|(?:for )?employers(?: ?/ ?post job)?', 'für arbeitgeber|(?:stelle|job|inserat|anzeige|stellenanzeige)n? (?:inserieren|schalten|aufgeben|ausschreiben)', '(?:espace|accès) (?:recruteur|employeur)s?|(?:publier|déposer|diffuser) une (?:offre|annonce)']
profile_paths: ['(?:compan(?:y|ies)(?:-profile)?|cmp|employers?|overview|unternehmen|firm(?:a|en)|arbeitgeber|entreprises?)/.']

# "Label: value" lines.
label_title: ['(?:job )?title', position, role, '(?:job|stellen)?titel', stelle, poste, 'intitulé(?: du poste)?']
label_company: [company, employer, 'organi[sz]ation', firma, unternehmen, 'arbeitgeber(?:in)?', entreprise, employeur, société]
employer: ['employer(?: name)?', company name, 'arbeitgeber(?:in)?', employeur]  # as a line of its own
label_location: ['(?:job |work )?locations?', 'place(?: of work)?', '(?:arbeits|einsatz|stand|dienst)?ort', 'lieu(?: de travail)?', localisation]

# Names that stand where the employer's should.
not_employers: ['{portals}', '{systems}']
portals:
  - '(?:linkedin|indeed|xing|stepstone|monster|glassdoor|jobs\.ch|jobup|jobcloud|jobscout24|job-room|jobware|karriere\.at|kununu|join|welcome to the jungle|we work remotely|hellowork|apec|cadremploi|france travail|ziprecruiter|totaljobs|jooble|adzuna|talent\.com|stellenanzeigen|meinestadt|ostjob|zentraljob|jobvector)\b'
systems:
  - 'bamboohr|taleo|icims|successfactors|jobvite|jazzhr|breezy ?hr|greenhouse|lever|ashby|personio|smartrecruiters|workable|recruitee|workday|softgarden|teamtailor|umantis'
# Portals that put their own estimate into the structured data.
estimating_portals: ['jobs\.ch', 'jobup\.ch', 'jobscout24\.', 'stepstone\.', 'glassdoor\.', 'xing\.', 'ziprecruiter\.', 'adzuna\.']
# A German name without a legal form shows by such a word.
institutions: ['\w*(?:spital|klinik|klinikum|universität|schule|bank|stiftung|verband|gruppe|werke)', stadt, gemeinde, kanton, group, university]
# Agencies that the words in identity.yaml do not reveal.
agency_names: ['(?:manpowergroup|michael page|page personnel|robert half|robert walters|kelly services|experis|ferchau|amadeus fire|rocken|universal-job|yellowshark|interiman)\b', personalleasing, arbeitsvermittlung, executive search]
# An agency speaks of the one client for whom it recruits. "For our clients we build ..." is any service firm.
for_client_de:
  - '(?:für (?:unseren|unsere(?= (?:\w+e )?\w+in\b)|einen(?= \w+en kunden))|bei unserem|im (?:auftrag|namen) (?:unseres|unserer(?= (?:\w+en )?\w+in\b)|eines|von unserem)|(?:für einen|bei einem|im auftrag eines) unserer) (?:\w+e[nm]? ){0,2}(?:kunden|kundin|mandant(?:en|in)|auftraggeber(?:s|in)?|klient(?:en|in))(?![\w-])'
client:
  - '{for_client_de}(?=,|.{0,250}\b(?:such(?:en|e)|besetzen|rekrutieren)\b)'
  - '(?:such(?:en|e)|besetzen|rekrutieren)\b[^.]{0,80}?\b{for_client_de}'
  - '^unsere? (?:kunde|kundin|mandant(?:in)?|auftraggeber(?:in)?|klient(?:in)?)(?=,| ist (?:eine?|die|der|das|seit)\b| (?:sucht|zählt|gehört|entwickelt)\b)'
  - 'on behalf of (?:our|a|my|one of our) client(?:s(?<=of our clients))?(?![\w\x27’-])'
  - '(?:recruiting|hiring|looking|searching|seeking)\b[^.]{0,80}?\bfor (?:our|my) client(?=[,.]| (?:in|based|who|an?)\b| (?-i:[A-Z])\w+(?: \w+)? (?:{legal_form}|in |based ))'
  - '^for (?:our client(?=,| (?:in|based|we)\b| (?-i:[A-Z]))|one of our clients)(?=.{0,250}\b(?:looking|seeking|searching|recruiting|hiring)\b)'
  - '^(?:our|my) (?:[\w-]+ed )?client(?=,| (?:is|are|has|seeks)\b(?! at the| always| king)|(?: (?-i:[A-Z])\S+){1,4} is (?:an?|hiring|looking|seeking)\b)'
  - 'pour (?:le compte d(?:e |''))?(?:(?:notre|son) cliente?|(?:l'')?un de (?:nos|ses) clients)(?![\w-])(?=.{0,250}\b(?:recherch|recrut|cherch))'
  - '(?:recherch|recrut|cherch)\w+\b[^.]{0,80}?\bpour (?:le compte d(?:e |''))?(?:(?:notre|son) cliente?|(?:l'')?un de (?:nos|ses) clients)(?![\w-])'
  - '^notre (?:cliente?|mandante?)(?=,| (?:est|recherche)\b)'
  # The client is named without being called one.
  - '^im (?:auftrag|namen|mandat) (?:der|des|von)(?= [^,]{2,60} {legal_form}\W.{0,150}\b(?:suche|besetze))'
  - '(?:recruiting|hiring) on behalf of(?= (?-i:[A-Z])| an? )|^on behalf of(?= (?-i:[A-Z])[^,]{2,50}, we(?: are|''re) (?:looking|recruiting|seeking|searching))'
  - '(?:(?:are|we''re|i''m|is|am|have|has|(?:delighted|proud|pleased|excited) to be) (?:currently |exclusively )?(?:partner(?:ing|ed)|working(?: exclusively)?) with|been (?:retained|engaged) by)(?= (?:an? |(?-i:[A-Z])).{3,100}\b(?:to (?:recruit|appoint|find (?:an?|their))\b|who (?:are|is) (?:looking|seeking)|(?:on|in) the(?:ir)? (?:search|appointment))\b)'
  - 'recruiting for an? (?:[\w-]+ ){0,3}client(?=[,.]| (?:in|based|who)\b)'
  - '^mandatée?s? par|^notre (?:cabinet|agence)\b.{0,60}?(?:recrute|recherche) pour(?= (?:une?|la|le|l'')\b)'
  - '(?:^für unser(?:en)? partner(?:unternehmen|firma)?|^pour notre partenaire|^pour une (?:entreprise|société) cliente[^,]{0,40})(?=,.{0,200}\b(?:suche|recherch|recrut))'
  - '^(?=(?:die|der|das) .{3,60} hat uns (?:exklusiv )?mit der (?:suche|besetzung))'
  - '^bei unsere[mr] (?:kunden|kundin|mandant\w+|auftraggeber\w*) handelt es sich um|(?:opportunity|role|position)\b.{0,30} with one of our clients'
  # The agency says what it is.
  - '(?:im rahmen (?:der|einer)|in|zur) (?:direkt|personal)vermittlung\b(?<!in personalvermittlung)|^im rahmen (?:der|einer) arbeitnehmerüberlassung'
  - 'act(?:s|ing) as an employment (?:agency|business)'

workload: ['\w*pensum', 'beschäftigungs(?:grad|umfang)', 'anstellung(?:sgrad| zu)', 'stellen(?:prozent|umfang)', 'arbeitszeit', teilzeit, workload, 'employment (?:level|rate)', 'fte\b', 'part.time', 'taux\b', 'temps partiel']
not_workload: ['remote', 'home.?office', 'télétravail', 'vor ort', 'on.?site', 'mobil', 'reise', 'travel', 'bonus', 'rabatt', 'commission', 'provision']
weekly_hours: ['(?:hours?|hrs?|h|stunden|std\.?|heures?) ?(?:/|per |a |pro |die |in der |par |-)? ?(?:week|woche|semaine)', 'wochenstunden', '(?:h|heures) hebdo\w*']
full_time: ['full.?time', 'vollzeit', 'voll-(?= oder| und|/)', 'full- or', 'temps (?:plein|complet)', 'plein temps']
part_time: ['part.?time', 'teilzeit', 'temps partiel', 'mi-temps']

deadline_en:
  - 'applications? (?:will )?(?:close|deadline|are due|must be (?:received|submitted))|closing date|^deadline|^closes\b|apply (?:\w+ )?(?:by|before|until|no later than)|(?:applications?|cv|resume)\b[^.]{0,60}?\b(?:by|before|until|no later than)\b'
deadline:
  - '{deadline_en}'
  - 'bewerbungs(?:frist|schluss|ende)|(?:eingabe|einsende)(?:frist|schluss)|(?:bew[ei]rb|unterlagen|dossier)\w*\b(?:(?!befristet|vertretung|projekt)[^.]){0,100}?\bbis\b'
  - '(?:date limite|délai|clôture)(?: (?:de|des|du|pour|d''envoi|réception|dépôt|la|candidatures?|postulations?|dossiers?))*|(?:candidature|postule[rz]|dossier)\w*\b[^.]{0,100}?\b(?:avant le|jusqu''au|d''ici|au plus tard)'

# The employer's own site: links worth following, and addresses that are not its own.
about_links: ['about', 'company', 'who.we.are', 'our.story', 'mission', '(?:ü|ue|u)ber.uns', 'unternehmen', 'portr[aä]i?t', 'wer.wir.sind', '[aà].propos', 'qui.sommes', 'entreprise', 'société']
foreign_sites: ['(?:facebook|instagram|twitter|x|youtube|tiktok|linkedin|xing|kununu|glassdoor|wikipedia|google|github|vimeo|crunchbase|medium)\.']
page_talk: [cookie, javascript, captcha, 'your browser', 'ihre[mn]? browser', 'votre navigateur', datenschutz, privacy policy, newsletter]
