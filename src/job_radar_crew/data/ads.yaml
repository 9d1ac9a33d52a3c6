# What ad pages say in English, German and French. Each entry is a regular expression, matched without regard to case
# and from the start of a word. `{name}` stands for another list of this file.

job_en: [job, role, position, vacancy, posting, opening, opportunity, listing, requisition, ad, advert, advertisement, offer]
job_de: ['stelle(?:n(?:anzeige|angebot|inserat|ausschreibung))?', 'job(?:angebot|anzeige|inserat)?', position, vakanz, inserat, anzeige, ausschreibung, angebot]
job_fr: [offre, poste, annonce, job, emploi]

# A notice that the ad is closed.
closed:
  - '{job_en}\b[^.!?]{0,70}?\b(?:has|have|is|was|are)(?: (?:now|already|just|unfortunately|probably|currently|either|since|been))* (?:filled(?! (?:out|in|with)\b)|closed(?!-| on\b)|expired|removed|withdrawn|archived|unpublished|deactivated|taken (?:down|offline)|cancell?ed|inactive|unavailable|gone|taken(?=\W*$))\b'
  - '{job_en}\b[^.!?]{0,70}?\b(?:no longer|not currently) (?:be )?(?:available|open|active|online|live|listed|posted|advertised|valid|exists?|accept)'
  - '{job_en}\b[^.!?]{0,50}?\b(?:is not|isn''t) (?:available|open|active|online)(?: any ?more| at this time|\W*$)'
  - '(?:{job_en}|page)\b[^.!?]{0,50}?\b(?:(?:could ?|can ?|was )(?:not|n''t) (?:be )?found|does(?: not|n''t) exist)'
  - '(?:{job_en}|page) not found'
  - '(?:this |^\W*){job_en} (?:has )?(?:expired|closed|filled|ended)(?:\W*$| on\b)'
  - '(?:can''t|cannot|couldn''t|could not) find (?:this|that|the) (?:page|{job_en})\b'
  - '(?:no longer|stopped) (?:accepting|taking|receiving) (?:new |any )?(?:applica|candidates)'
  - 'not (?:currently )?accepting applications (?:for this|any ?more|at this time)'
  - 'no longer (?:hiring|recruiting) for'
  - 'applications?(?: (?:period|window|deadline)| for this \w+)? (?:(?:has|have|is|are) )(?:now |already |been )*(?:closed|ended|passed|expired)(?! (?:on|at|after)\b)'
  - '^\W*applications? closed\W*$'
  - 'we(?:''ve| have) (?:already |now )?filled (?:this|the) {job_en}'
  - '{job_de}\b[^.!?]{0,80}?\b(?:nicht mehr|nicht länger) (?:verfügbar|aktiv|online|aktuell|vakant|offen|ausgeschrieben|vorhanden|gültig|publiziert|veröffentlicht|abrufbar|zu besetzen|zur verfügung)'
  - '{job_de}\b[^.!?]{0,50}?\b(?:ist|wurde|konnte|konnten wir|haben wir)(?: (?:leider|bereits|schon|inzwischen|mittlerweile|zwischenzeitlich|in der zwischenzeit|erfolgreich|vom \w+))* (?:besetzt|vergeben|abgelaufen|geschlossen|deaktiviert|archiviert|entfernt|gelöscht|zurückgezogen|beendet|offline|weg|nicht verfügbar(?=\W*$))\b'
  - '(?:ist|wurde|haben|konnten)(?: wir)? (?:die|diese[rs]?|das|der) {job_de}(?: (?:leider|bereits|schon|inzwischen|mittlerweile|erfolgreich))* (?:besetzt|besetzen|vergeben|abgelaufen)\b'
  - '^\W*(?:{job_de}|bewerbungsfrist) (?:bereits )?(?:besetzt|abgelaufen|vergeben)\W*$'
  - '(?:{job_de}|seite)\b[^.!?]{0,50}?\b(?:nicht gefunden|existiert (?:leider )?nicht|gibt es (?:leider )?nicht mehr)'
  - 'bewerbungs(?:frist|phase|zeitraum|verfahren|schluss)\b.{0,40}?(?:ist|wurde)\b.{0,30}? (?:abgelaufen|beendet|abgeschlossen|vorbei|verstrichen)'
  - 'nicht mehr (?:\w+ ){0,3}bewerben'
  - 'keine (?:weiteren bewerbungen|bewerbungen mehr)'
  - 'bewerbung(?:en)?\b[^.!?]{0,50}?nicht mehr (?:möglich|angenommen|entgegengenommen)'
  - '{job_fr}\b[^.!?]{0,70}?\bn''(?:est (?:malheureusement |désormais )?plus (?:disponible|active?|en ligne|d''actualité|à pourvoir|ouverte?|valable|publiée?|vacant|accessible)|existe (?:plus|pas))'
  - '{job_fr}\b[^.!?]{0,70}?\b(?:a|est)(?: (?:déjà|été|désormais|maintenant|malheureusement))* (?:(?:re)?pourvue?(?! d)|expirée?|clôturée?|close?|fermée?|retirée?|supprimée?|archivée?|désactivée?|dépubliée?)\b'
  - '(?:{job_fr}|page)(?: d''emploi)?(?: est)? (?:introuvable|non trouvée?)'
  - '^\W*{job_fr}(?: d''emploi)? (?:expirée?|pourvue?|clôturée?)\W*$'
  - 'candidatures\b[^.!?]{0,30}?(?:sont (?:désormais |maintenant )?(?:closes|fermées|clôturées|terminées)|ne sont plus acceptées)'
  - 'recrutement\b[^.!?]{0,30}? est (?:désormais |maintenant )?(?:terminé|clos|clôturé)'
  - 'délai de (?:postulation|candidature)\b.{0,30}?\b(?:dépassé|échu|expiré|écoulé)|plus possible de (?:postuler|candidater)|^\W*candidatures (?:closes|fermées|clôturées)'
  - 'n''accept\w+ plus (?:de|les) candidatures'
# Before such words, these make it a mere condition: "open until the position is filled".
conditional: ['(?:until|till|once|if|when|unless|after|before|as soon as|should|whether|report)\b', '(?:bis|sobald|falls|wenn|sollte|solange|nachdem|ob|sofern)\b', '(?:jusqu|dès que|si\b|lorsque|une fois|tant que|quand|signaler)']
# With these it is only about one way of applying.
channel: ['(?:by|via|per|par|über) (?:e-?mail|mail|post|courri|phone|telefon)', 'papier|paper|postweg|schriftlich', 'agenc|agentur|vermittl|recruiters']

# A bot check, a login or a consent wall. It counts only on a page without an ad.
wall:
  - 'just a moment|attention required|access denied|403 forbidden|request (?:was )?(?:blocked|unsuccessful|rejected)|too many requests|pardon our interruption'
  - '(?:re|h)?captcha|are (?:you )?(?:a |not a )?(?:human|robot)|not a (?:ro)?bot|unusual (?:traffic|activity)|checking (?:your browser|if the site)|been blocked'
  - '(?:security|bot) (?:check|verification)|verification required|press (?:&|and) hold'
  - '(?:sign|log)[ -]?(?:in|up)\b|join linkedin|forgot (?:your )?password|before you continue|cookies\b|value your privacy'
  - 'zugriff (?:verweigert|gesperrt)|sicherheits(?:über)?prüfung|ein mensch|kein roboter|nur einen moment|zu viele anfragen|ungewöhnliche'
  - 'anmeld(?:en|ung)\b|einloggen|melden? (?:sie sich|dich)|passwort|bevor (?:sie|du) '
  - 'accès (?:refusé|interdit|bloqué)|êtes (?:bien )?(?:un )?humain|pas un robot|vérification de sécurité|un instant'
  - '(?:se )?connecte[rz]|connexion\b|s''identifier|identifiez-vous|mot de passe|avant de continuer'
consent_wall: ['cookies\b', 'passwor[dt]', 'mot de passe', 'captcha']
needs_scripts: ['javascript\b.{0,40}(?:enable|required|disabled|aktivier|activ|erforderlich|requis)', '(?:enable|requires?|aktiviere|benötigt|active[rz]|nécessite).{0,40}javascript', 'browser (?:is|wird) (?:not|nicht)', 'loading\b', 'wird geladen', 'chargement\b']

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

# The title of a page that lists jobs, or of no job in particular.
listing:
  - '(?:(?:all|our|current|open|latest|search) )+(?:jobs|positions|roles|openings|vacancies|opportunities)(?: at .*)?|jobs?(?: (?:at|bei|in|chez) .*)?|job (?:search|listings|openings)(?: .*)?|search results|vacancies|careers?(?: at .*)?|home|welcome(?: to .*)?'
  - '(?:(?:alle|unsere|aktuelle|offenen?) )+(?:jobs|stellen\w*|positionen|vakanzen)(?: bei .*)?|stellen(?:angebote|markt|suche)?|jobsuche|karriere(?: bei .*)?|startseite|suchergebnisse'
  - '(?:(?:toutes|nos|les) )*offres(?: d''emplois?)?|carrières?|emplois|postes (?:ouverts|vacants)|accueil|nous rejoindre'
  - '[\d.,\x27’+]+ .*(?:jobs|stellen\w*|offres|emplois)\b.*'
# Where a closed job's address redirects to: the last part of the path, or a word in the query.
overview_paths: ['jobs?', 'careers?', karriere, 'stellen\w*', offene-stellen, vacancies, positions, 'emplois?', 'offres[\w-]*', 'carrieres?']
closed_redirects: ['error=true', expired, 'not_?found']

# The heading after which a page is about something else.
trailer:
  - '(?:similar|related|other|more|recommended|suggested|latest) (?:open |remote )?(?:jobs|job (?:offers|openings|ads)|positions|roles|vacancies|openings|opportunities|searches)\b|people also (?:viewed|searched)|you (?:may|might) also (?:like|be interested)|jobs you (?:may|might) like|create (?:a )?job alert|(?:subscribe to|sign up for) our newsletter'
  - '(?:unsere )?(?:ähnliche|weitere|andere|passende|verwandte|empfohlene)n? (?:offenen? |interessante )?(?:jobs|stellen(?:angebote|anzeigen|inserate)?|positionen|vakanzen|jobangebote|suchen|inserate)\b|(?:das|diese \w+) könnten? (?:sie|dich) (?:auch |ebenfalls )?interessieren'
  - '(?:offres|emplois|postes|annonces|jobs)(?: d''emplois?)? (?:similaires|recommandée?s)|(?:nos |d'')?autres (?:offres|postes|emplois|recherches)|ces \w+ (?:pourraient|peuvent|vont) (?:aussi |également )?vous'
# Whole lines that belong to the page and not to the ad.
controls:
  - 'apply(?: now| online| here| for this (?:job|position|role))?|save(?: job)?|share(?: this)?(?: job)?|print|back(?: to .{1,20})?|(?:show|read|see|view) (?:more|less)|report (?:this )?job|skip to .{1,20}'
  - '(?:jetzt |online )*bewerben|merken|speichern|(?:stelle |job )?teilen|drucken|zurück(?: zu.{1,20})?|(?:mehr|weniger) (?:anzeigen|lesen)'
  - 'postuler(?: maintenant)?|sauvegarder|partager(?: sur \w+)?|imprimer|retour|voir (?:plus|moins)'
  - '(?:©|copyright\b).*|.*(?:all rights reserved|alle rechte vorbehalten|tous droits réservés).*'
  - '(?:we|this (?:web)?site) uses? cookies.*|(?:wir (?:verwenden|nutzen)|diese (?:web)?s\w+ (?:verwendet|nutzt)) cookies.*|(?:nous utilisons|ce site utilise) des cookies.*'
# Words in the class or id of an element that is not the ad.
clutter_names: [cookies?, consent, onetrust, cookiebot, usercentrics, gdpr, modal, popup, newsletter, breadcrumbs?, navbar, nav, navigation, menu, footer, share, sharing, similar, related, recommended, recommendations, promo, 'job.?alerts?', 'sr.only', 'visually.?hidden']
never_content: [cookie, consent, onetrust, usercentrics, gdpr, similar, related, recommend]
# Headings of boxes that belong to the ad although they stand beside it.
side_sections: ['{requirements}', contact, kontakt, ansprech, 'fragen\b', questions, auskunft, auskünfte, renseignements, benefits, we offer, wir bieten, avantages, how to apply, bewerbung, candidature]

# Where known systems keep the parts of an ad.
selectors:
  description: ['[itemtype*=JobPosting] [itemprop=description]', .show-more-less-html__markup, .job__description, '#jobDescriptionText', '#job-details.jobs-box__html-content', .jobs-description__content, '[data-automation-id=jobPostingDescription]']
  title: ['[itemtype*=JobPosting] [itemprop=title]', .topcard__title, .job-details-jobs-unified-top-card__job-title]
  company: ['[itemprop=hiringOrganization] [itemprop=name]', '[itemprop=hiringOrganization]', .topcard__org-name-link, '.topcard__flavor:not(.topcard__flavor--bullet)', .job-details-jobs-unified-top-card__company-name, '[data-company-name=true]']
  location: ['[itemprop=jobLocation] [itemprop=addressLocality]', '[itemprop=jobLocation] [itemprop=streetAddress]', .topcard__flavor--bullet, .job__location]
# Page titles that name the employer.
page_titles:
  - '^job application for (?P<title>.+) at (?P<company>.+)'
  - '^(?P<company>.+?) (?:hiring|sucht|recrute pour des postes de) (?P<title>.+?)(?: in .+| \(.+\))? \| linkedin'
  - '^(?P<title>[^|]+?) (?:[|–-] (?:job offer|jobs?|careers?|karriere|stellenangebot|offre d''emploi) )?(?:at|bei(?: der)?|chez|@) (?P<company>(?-i:[A-ZÄÖÜÉ0-9])[^|]+?)(?: (?:[|–-]|in|à) .*)?$'
site_words: ['careers?(?: at| site)?', 'jobs?(?: at| bei| details| portal)?', 'karriere(?: bei|portal)?', 'stellen(?:angebote?|portal)?', 'carrières?', 'emplois?', 'recrutement']

# "Label: value" lines.
label_title: ['(?:job )?title', position, role, '(?:job|stellen)?titel', stelle, poste, 'intitulé(?: du poste)?']
label_company: [company, employer, 'organi[sz]ation', firma, unternehmen, 'arbeitgeber(?:in)?', entreprise, employeur, société]
label_location: ['(?:job |work )?locations?', 'place(?: of work)?', '(?:arbeits|einsatz|stand|dienst)?ort', 'lieu(?: de travail)?', localisation]

# Names that stand where the employer's should.
not_employers:
  - 'linkedin|indeed|xing|stepstone|monster|glassdoor|jobs\.ch|jobup|jobcloud|jobscout24|job-room|jobware|karriere\.at|kununu|join|welcome to the jungle|we work remotely|hellowork|apec|cadremploi|france travail|ziprecruiter|totaljobs|jooble|adzuna|talent\.com|stellenanzeigen|meinestadt|ostjob|zentraljob|jobvector'
  - 'greenhouse|lever|ashby|personio|smartrecruiters|workable|recruitee|workday|softgarden|teamtailor|umantis'
# Portals that put their own estimate into the structured data.
estimating_portals: ['jobs\.ch', 'jobup\.ch', 'jobscout24\.', 'stepstone\.', 'glassdoor\.', 'xing\.', 'ziprecruiter\.', 'adzuna\.']
legal_forms: ['g?GmbH(?: & Co\.? KG(?:aA)?)?', AG, SE, 'KG(?:aA)?', OHG, UG, eG, 'e\. ?V\.', Genossenschaft, 'S\.?A\.?', SAS, SASU, SARL, 'S[àa]rl', 'Ltd\.?', Limited, 'Inc\.?', LLC, LLP, PLC, plc, 'Corp\.?', 'B\.?V\.?', 'N\.?V\.?']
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
  - '(?:recruiting|hiring|looking|searching|seeking)\b[^.]{0,80}?\bfor (?:our|my) client(?=[,.]| (?:in|based|who|an?)\b| (?-i:[A-Z])\w+ (?-i:{legal_forms}))'
  - '^for (?:our client(?=,| (?:in|based|we)\b| (?-i:[A-Z]))|one of our clients)(?=.{0,250}\b(?:looking|seeking|searching|recruiting|hiring)\b)'
  - '^(?:our|my) client(?=,| (?:is|are|has|seeks)\b)'
  - 'pour (?:le compte d(?:e |''))?(?:(?:notre|son) cliente?|(?:l'')?un de (?:nos|ses) clients)(?![\w-])(?=.{0,250}\b(?:recherch|recrut|cherch))'
  - '(?:recherch|recrut|cherch)\w+\b[^.]{0,80}?\bpour (?:le compte d(?:e |''))?(?:(?:notre|son) cliente?|(?:l'')?un de (?:nos|ses) clients)(?![\w-])'
  - '^notre (?:cliente?|mandante?)(?=,| (?:est|recherche)\b)'

workload: ['\w*pensum', 'beschäftigungs(?:grad|umfang)', 'anstellungsgrad', 'stellen(?:prozent|umfang)', 'arbeitszeit', teilzeit, workload, 'employment (?:level|rate)', 'fte\b', 'part.time', 'taux\b', 'temps partiel']
not_workload: ['remote', 'home.?office', 'télétravail', 'vor ort', 'on.?site', 'mobil', 'reise', 'travel', 'bonus', 'rabatt']
weekly_hours: ['(?:hours?|hrs?|h|stunden|std\.?|heures?) ?(?:/|per |a |pro |die |in der |par |-)? ?(?:week|woche|semaine)', 'wochenstunden', '(?:h|heures) hebdo\w*']
full_time: ['full.?time', 'vollzeit', 'voll-(?= oder| und|/)', 'full- or', 'temps (?:plein|complet)', 'plein temps']
part_time: ['part.?time', 'teilzeit', 'temps partiel', 'mi-temps']

deadline_en:
  - 'applications? (?:will )?(?:close|deadline|are due|must be (?:received|submitted))|closing date|^deadline|^closes\b|apply (?:\w+ )?(?:by|before|until|no later than)|(?:applications?|cv|resume)\b[^.]{0,60}?\b(?:by|before|until|no later than)\b'
deadline:
  - '{deadline_en}'
  - 'bewerbungs(?:frist|schluss|ende)|(?:eingabe|einsende)(?:frist|schluss)|(?:bew[ei]rb|unterlagen|dossier)\w*\b(?:(?!befristet|vertretung|projekt)[^.]){0,100}?\bbis\b'
  - '(?:date limite|délai|clôture)(?: (?:de|des|du|pour|d''envoi|réception|dépôt|la|candidatures?|postulations?|dossiers?))*|(?:candidature|postule[rz]|dossier)\w*\b[^.]{0,100}?\b(?:avant le|jusqu''au|d''ici|au plus tard)'
months:
  - [jan, january, januar, jänner, janv, janvier]
  - [feb, february, februar, févr, février]
  - [mar, march, mär, märz, mars]
  - [apr, april, avr, avril]
  - [may, mai]
  - [jun, june, juni, juin]
  - [jul, july, juli, juil, juillet]
  - [aug, august, août]
  - [sep, sept, september, septembre]
  - [oct, october, okt, oktober, octobre]
  - [nov, november, novembre]
  - [dec, december, dez, dezember, déc, décembre]

# The employer's own site: links worth following, and addresses that are not its own.
about_links: ['about', 'company', 'who.we.are', 'our.story', 'mission', '(?:ü|ue|u)ber.uns', 'unternehmen', 'portr[aä]i?t', 'wer.wir.sind', '[aà].propos', 'qui.sommes', 'entreprise', 'société']
foreign_sites: ['(?:facebook|instagram|twitter|x|youtube|tiktok|linkedin|xing|kununu|glassdoor|wikipedia|google|github|vimeo|crunchbase|medium)\.']
page_talk: [cookie, javascript, captcha, 'your browser', 'ihre[mn]? browser', 'votre navigateur', datenschutz, privacy policy, newsletter]
