# The words around job cards, on any portal. Patterns are matched in lower case without accents.
# They are evidence, not a gate: a title with none of these words is still found if it is set like other titles.

# A word that names an occupation. Stems may stand inside compounds.
role:
  - \w*(manager|engineer|developer|analyst|consultant|designer|architect|specialist|assistant|coordinator|director|administrator)s?
  - (lead|head|chief|officer|executive|associate|advis[eo]r|scientist|researcher|technician|representative|supervisor|operator)
  - (intern|internship|trainee|apprentice|graduate|senior|junior|sr|jr|principal|president|vp|ceo|cto|cfo|coo|ciso|owner|master|expert)
  - (accountant|auditor|bookkeeper|\w*controller|clerk|secretary|receptionist|recruiter|buyer|planner|strategist|writer|editor|translator)
  - (nurse|doctor|physician|\w*therapist|pharmacist|dentist|midwife|carer|caregiver|paramedic|\w+ologist|chemist|surgeon|practitioner)
  - (teacher|lecturer|professor|tutor|instructor|trainer|coach|postdoc\w*|phd|fellow|librarian|lawyer|attorney|solicitor|counsel|paralegal)
  - (driver|mechanic|electrician|plumber|welder|carpenter|fitter|installer|machinist|worker|operative|cleaner|guard|foreman|surveyor|estimator)
  - (chef|cook|baker|waiter|waitress|barista|bartender|cashier|agent|programmer|tester|devops|sre|producer|inspector|leader|business partner)
  - \w*(leiter|leitung|entwickler|ingenieur|berater|arbeiter|arbeitende|assistent|assistenz|referent|spezialist|techniker|informatiker|architekt)(in|r)?
  - \w*(fachmann|fachfrau|fachperson|kraft|kaufmann|kauffrau|kaufleute|angestellte|beauftragte|verantwortliche|koordinator|experte|expertin)(in|r)?
  - \w*(mechaniker|elektriker|elektroniker|mechatroniker|monteur|installateur|konstrukteur|zeichner|planer|meister|fuhrer|fahrer|logistiker)(in)?
  - \w*(pfleger|arzt|therapeut|apotheker|laborant|erzieher|padagog|lehrer|lehrperson|dozent|betreuer|helfer|jurist|anwalt|redakt(eu|o)r)(in|e)?
  - \w*(buchhalter|kaufer|disponent|prufer|praktikant|praktikum|werkstudent|doktorand|schreiner|tischler|maler|gartner|koch|managerin)(in)?
  - \w{3,}(bauer|leger|decker|macher|schlosser|reiniger|wart|bediener|verwalter|forscher|wissenschaftler|analytiker|trainer|begleiter|vertreter|sekretar)(in)?
  - (maurer|zimmerer|zimmermann|backer|metzger|kellner|friseur|coiffeur|florist|schweisser|lagerist|hebamme|kassierer|psychologe?|allrounder|fa[gb]e|mpa|mfa)(in)?
  - (macon|plombier|menuisier|soudeur|serveu(r|se)|boulanger|magasinier|cariste|horloger|monteur|peintre|auxiliaire|ouvrier|caissier|avocat|chercheu(r|se)|gerant)e?
  - (labou?rer|joiner|painter|roofer|porter|housekeeper|packer|handler|dispatcher|underwriter|actuary|banker|broker|trader|economist|artist|steward|server)
  - (admin|dba|sme|marketer|generalist|educator|counsell?or|hygienist|phlebotomist|sonographer|aide|rn|cna|rep|rounder|member|sommelier|ops)
  - (ausbildung|auszubildende\w?|lehrstelle|lernende\w?|aushilfe|azubi|volontariat|\w*professur)
  - (responsable|directeur|directrice|charge|cheffe|ingenieure?|developpeu(r|se)|technicien(ne)?|assistante|consultante|conseill(er|ere)|gestionnaire)e?
  - (comptable|commercial|commerciale|vendeu(r|se)|acheteu(r|se)|infirmier|educat(eur|rice)|animat(eur|rice)|operat(eur|rice)|collaborat(eur|rice)|employe)e?
  - (analyste|architecte|specialiste|juriste|secretaire|stagiaire|alternance|alternant|apprenti|medecin|soignant|enseignant|cuisinier|chauffeur)e?
  - (coordinat|administrat|dessinat|conduct|redact|format|prepara?t|audit)(eur|rice)|controleu(r|se)|(mecanic|electric|informatic|pharmac|logistic)ien(ne)?
  - (desarrollador|desenvolvedor|ingenier[oa]|engenheir[oa]|analista|gerente|tecnic[oa]|responsabile|sviluppatore|ingegnere|impiegat[oa]|addett[oa])a?
  - \w*(medewerker|ontwikkelaar|adviseur|utvecklare)

# At the end, these make a course of an occupation.
course: ['\b(certificate|course|diploma|essentials|masterclass|bootcamp|\w*kurs|\w*lehrgang)$']

# What only job titles carry: a note on gender, or a workload.
gender:
  - \b[mwfhdx] ?[/|,] ?[mwfhdx]\b|\((all genders?|alle geschlechter|gn\*?|a|mwd)\)
marker:
  - \w[oe]/a\b
  - \w(\*|:|_|/-?)in\b|\w\(in\)|\w[·.(-](e|ne|trice|euse|ere)\b(?!-)|\b\d{2,3} ?%\)?$|^stage (?!\(|[-–|·]|de \d|\d)

# The whole text of a link that leads to the job above it.
view:
  - (view|see|show|open|read|check out|go to)( the| this| full| more)*( job| jobs? ad| role| position| vacancy| offer| posting| listing| ad| opportunity)?( details?| description| now)?
  - (job |more |full )?(details?|info|infos|information)( (and|&) apply)?|more|(learn|find out) more|view (and|&) apply|i'm interested|(take|have) a look|check it out|show me|tell me more|(job )?(link|url)
  - (jetzt )?((job|stelle|stellenanzeige|\w*angebot|anzeige|inserat|details?|ausschreibung|mehr) )?(ansehen|anzeigen|anschauen|offnen|lesen|entdecken)( (und|&) bewerben)?
  - (zum|zur|zu den) (job\w*|\w*stelle\w*|\w*anzeige|\w*inserat|\w*angebot|details|\w*ausschreibung|vakanz|position|projekt)|mehr( erfahren| infos?| informationen| dazu| details)?|weiterlesen|weitere (infos|informationen|details)|ich bin interessiert
  - (voir|consulter|decouvrir|lire|afficher)( l'offre( d'emploi)?| l'annonce| le poste| le job| cette offre| (le|les) details?| la suite| plus)?|en savoir plus|plus d'(infos|informations)|plus de details|lien|ca m'interesse
  - (ver|visualizar|vedi|visualizza|bekijk)( la| el| a| de| deze)? ?(anuncio de empleo|empleo|oferta|vaga|l'offerta|offerta( di lavoro)?|l'annuncio|annuncio|vacature|detalles|mas)|scopri di piu|vacature bekijken|visa jobb\w*|se job\w*|(zobacz|wyswietl) oferte( pracy)?
  - (je |jetzt |click (here )?to |link (to|zum|zur|vers) )(\S+ ){0,2}(l')?(offre|annonce|job|stelle\w*|inserat|anzeige|ad|vacancy|role|view)
  - .{30,}(\.\.\.|…) ?((read )?more|mehr|weiterlesen|lire la suite)
apply:
  - apply( now| here| online| today| for (this )?(job|role|position)| on .{1,25})?|(jetzt |hier |online |direkt )?bewerben|zur bewerbung
  - (je )?postule[rz]?( maintenant| en ligne| ici)?|candidater|candidati( ora)?|solicitar|candidatar-se|solliciteer( nu| direct)?
# Opening one of these may send an application.
instant:
  - (1|one)[- ]?(click|klick|tap)\b.*|(quick|easy|instant|easily|auto)[- ]?apply|apply (with|in) .*|(schnell|sofort|express|einfach)[- ]?bewerb\w+
  - mit .{1,20} bewerben|candidat\w+ (simplifi\w+|rapide|facile)|postule[rz] en .*|solicitud sencilla

# Of those, these are also printed as mere badges.
easy_apply_badge: ['(easy|easily) apply|apply with .*|schnellbewerbung|einfach bewerben|candidat\w+ simplifi\w+']

# Anywhere in the text of a link that leads to no single job.
navigation:
  - unsubscribe|opt[- ]out|abmelden|abbestellen|austragen|desabonne\w+|desinscri\w+|darse de baja|cancelar|disiscriviti|annulla iscrizione|afmelden
  - (all|more|similar|other|new|matching|related|recommended|saved|\d+) (\w+ ){0,3}(jobs|results|vacancies|roles|positions|opportunities|matches|offers|openings)|jobs$|job (offers|openings|listings)$|jobs (in|near|at|for|bei|als|fur)
  - (jobs|roles|positions|vacancies) (similar|like|related|matching)|^similar to|^because you|(offres|emplois|postes) (similaires|proches|comme)|(jobs|stellen) (wie|ahnlich\w*|passend)
  - (alle|weitere|mehr|ahnliche|neue|\d+) (\w+ ){0,2}(\w*stellen\w*|\w*angebote|\w*ergebnisse|treffer|inserate|vakanzen|\w*empfehlungen)|stellenangebote
  - (toutes|tous|plus d|autres|\d+)\W.{0,20}(offres|annonces|emplois|resultats|recommandations|postes)|offres d'emploi|tod[oa]s [lao]+s|tutte le|alle vacatures
  - (job[- ]?)?(alerts?|alertes?|alerta|alarm)$|alert[ae]s? (de )?(emploi|empleo|vagas?)|job[- ]?(alert|agent|abo|mail|benachrichtigung)\w*|such(abo|agent|auftrag|profil)\w*|your (\w+ )?(alert|search|profile|cv|resume|account)s?
  - (im|in|your|le) (web)?(browser|navigateur)|web ?version|version en ligne|(view|read) online|app store|google play|(get|download|install) .{0,20}app
  - privacy (policy|notice)|terms (of|and|&)|datenschutz(erklarung|hinweise|bestimmungen|richtlinie)|mentions legales|politique de|help cent(er|re)|contact us|nous contacter
  - ^(manage|edit|change|update|modify|create|upload|delete|pause|stop|turn off|share|report|rate|save|hide|follow|gerer|modifier|creer|supprimer|partager|signaler)\b
  - (verwalten|bearbeiten|andern|anpassen|erstellen|hochladen|loschen|pausieren|deaktivieren|melden|merken|speichern|teilen)$
  - not (interested|relevant|for me)|bad match|nicht (interessiert|relevant|passend)|kein interesse|pas interesse\w*|(sign|log) ?(in|up)
  - (follow|folg\w*|suivez)[- ](us|uns|sie uns|nous)|ne plus recevoir|nicht mehr erhalten
never_in_title:
  - jobs|stellen\w*|offres|emplois|vacancies|roles|positions|results|alerts?|alertes?|such\w+|job-?(abo|agent|mail)\w*
  - your?|my|this|ihre?|deine?|votre|vos|become|how|what|why
# The whole text of such a link.
menu:
  - privacy|terms|help|faq|contact|about( us)?|home|blog|(e-?mail |account )?(settings|preferences)|imprint|legal|cookies?|search|profile|feedback|careers|here|this link|click here|yes|no|maybe
  - register( now)?|rsvp|connect|folgen|vernetzen|suivre|enrol+( now)?|(buy|book|shop) now
  - datenschutz|impressum|agb|hilfe|kontakt|\w*einstellungen|anmelden|mein \w+|hier|ja|nein|karriere|aide|cgu|confidentialite|parametres|mon \w+|ici|oui|non

# Links in a footer. They are employers too, but never titles.
network: [facebook|instagram|twitter|x|youtube|tiktok|linkedin|xing]

# The whole of a part that says something about the job, but not what, for whom or where.
fact:
  - .{0,30}(([$€£]|\b(chf|eur|usd|gbp|cad|aud|sek|pln|fr\.)) ?\d|\d ?k? ?([$€£]|(chf|eur|euros?|usd|gbp|sek|pln)\b)).*|\d+k? ?[-–] ?\d+k\b.*
  - (salary|gehalt|lohn|salaire|remuneration|pay)\b.{0,3}(\d|competitive|negotiable|nach|selon|not |a neg).*|competitive( salary)?|negotiable|not disclosed|unspecified|(unpaid|voluntary)\b.*|(grade|band) \d\w?|estimated pay
  - \d+( ?[-–] ?\d+)?\+? ?(yrs|years?|jahre|ans|hours|hrs|stunden|std\.?|heures|uur)\b.{0,20}|\(?\d+([.,]\d)? ?(km|miles?)\b.{0,12}
  - ((full|part)[- ]?time|permanent|temporary|temp|contract|fixed[- ]term|freelance|casual|internship|temporaire|(voll|teil)zeit|(un)?befristet\w*|fest ?e? ?anstellung|temporar|praktikum|minijob|cdi|cdd|interim|stage|alternance|temps (plein|partiel|complet)|(poste|emploi) fixe|tiempo completo|contrato \w+|jornada \w+|tempo (pieno|(in)?determinato)|home ?-?office( moglich)?|teletravail \w+|oder|or|ou|und|position|\d{1,3}( ?%)?( ?[-–] ?\d{1,3})? ?(%|mois|months|monate|h)|[ ,/()])+
  - (posted |published |added |active )?(\d+\+? ?\w+|an? \w+) ago|vor (\d+|eine\w+) \w+|il y a .{1,15}|hace .{1,15}|\d+\+? ?([dhwjt]|mo|min)|\d\dm|today|yesterday|just (posted|now)|heute|gestern|aujourd'hui|hier
  - (posted|published|closes|closing|expires|deadline|apply by|start|veroffentlicht|publiziert|online seit|bewerbungsfrist|frist|publiee?|ab|per|des le|date)\b.{0,20}(\d|sofort|today|heute|aujourd|hier).*
  - '{date}|\d\d?[./-]\d\d?[./-](\d\d)?|\d\d?\.? (de )?[a-z]+\.? (de )?\d{4}'
  - \d+ (days?|hours?) left|noch \d+ tage?|\d+ jours? restants?|(no|without) (salary|pay|range)\b.{0,15}|(salary|pay) (undisclosed|hidden)
badge:
  - \W*|\w|[\d.,/ %★☆⭐()+#-]+|new( job| today)?!?|neu!?|nouveau!?|nouvelle offre|nuevo|top([- ](job|match|treffer|arbeitgeber|employer|angebot|offre))?|hot( job)?|urgent|dringend|premium|anzeige|ad|or|oder|ou|und
  - (featured|promoted|sponsored|recommended)( job| for you)?|gesponsert|empfohlen|sponsorise\w?|a la une|(employer|glassdoor) est\.?|via .{2,30}|.{0,40} (logo|icon)|logo .{0,40}|(image|bild|cid) ?:.*
  - be (an |the |one of the |among the )?(early|first)\b.*|early applicant|first \d+ .*|zu den ersten .*|sei(en sie)? .*erste.*|soyez .*|apply early.*|.*actively (hiring|recruiting|reviewing).*|urgently hiring|hiring .*|aktiver arbeitgeber|responsive employer|super recruteur|recrutement actif|aktives recruiting|fast growing|be seen first|top applicant|beliebter job|dringend gesucht|(sehr )?gute ubereinstimmung|passt (sehr )?(gut|hervorragend)|arbeitgeberangabe|employeur reactif|schnell wachsend
  - .{0,12}\d[\d.,+ -]* ?(\w+ )?(connections?|alumni|alum|applicants?|referrals?|employees|reviews|kontakte?|bewerb\w+|mitarbeite\w+|bewertungen|relations?|candidat\w+|salaries|avis|contactos?|conex\w+)
  - .{0,12}\d+ ?% ?(match|fit|passend|ubereinstimmung|compatible)|(good|great|strong|best) (match|fit)|[a-z]{0,4}[-#]?\d{3,}[\d-]*|(ref|job ?id|req|kennziffer|referenz)\b.{0,8}\d.*|(job|stelle|offre|treffer) (no\.? |nr\.? )?#?\d+( (of|von|sur) \d+)?
  - (?=.*\b(senior|junior|mid|medior|regular|level|confirme|debutant|experimente|berufs\w+)\b)((senior|junior|mid|medior|regular|entry|level|lead|expert|specialist|manager|executive|associate|confirme|debutant|experimente|berufs(erfahren|einsteiger)\w*)\b[ /,&-]*)+
work_mode:
  - (fully |100 ?% |full )?(remote|remoto)( only|[- ]first)?|hybrid\w?|h?ibrido|on[- ]?site|in[- ](office|person|sede)|op (afstand|locatie)|da remoto|vor ort|sur site|presencial|teletravail|a distance|en remoto|home ?-?office
department:
  - tech|technology|engineering|it|sales|marketing|finance|product|design|operations|legal|people|hr|human resources|data|support|research|r&d|other
  - customer \w+|vertrieb|verkauf|finanzen|informatik|personal|produktion|logistik|einkauf|entwicklung|verwaltung|ventes?|informatique|ressources humaines
  - g&a|commercial|growth|corporate|administration|business development|manufacturing|quality|supply chain|security|analytics|nursing|retail|software development|fulfil+ment|go to market|gtm|platform|clinical
unit:
  - (department|dept\.?|school|faculty|division|institute|centre|center) (of|for)\b|(abteilung|fakultat|fachbereich|institut|lehrstuhl|klinik) fur\b|(faculte|departement|service) d

title_label: ['(job ?)?(title|titel)( de[sr] \w+)?|bezeichnung|job|position|role|vacancy|stelle|stellen(titel|bezeichnung)|funktion|beruf|poste|intitule( du poste)?|titre|fonction|puesto|posizione']
company_label: ['von|behorde|dienststelle|company( name)?|recruiter|agency|advertiser|posted by|hiring company|employer|organi[sz]ation|institution|client|firma|unternehmen|arbeitgeber(in)?|betrieb|einrichtung|entreprise|employeur|societe|etablissement|empresa|azienda|bedrijf']
location_label: ['(job |work )?locations?|city|place|where|based in|(arbeits|stand|einsatz|dienst|plz ?/ ?)?orte?|region|wo|lieu( de travail)?|ville|localisation|localite|ubicacion|luogo|sede|locatie']
other_label:
  - salary|pay|compensation|(job |contract |employment )?type|contract|hours|workload|posted|date|deadline|closing date|department|team|category|industry|level|benefits|work setting|(job )?description|reference|(job|req|requisition) (id|number)|closes|created
  - gehalt|lohn|vergutung|pensum|arbeitszeit|anstellung(sart)?|vertrag(sart)?|befristung|datum|eintritt|beginn|start|bereich|abteilung|branche|kategorie|beschreibung|erstellt|veroffentlicht|eintrittsdatum|kennziffer
  - salaire|remuneration|(type de )?contrat|taux( d'activite)?|secteur|service|experience|duree

# Who "is looking for" somebody without being named.
nobody: ['(we|our|my|an?|the|this|they|it|wir|man|unser\w*|mein\w*|ein\w*|on|il|elle|notre|mon|une?|le|la)\b|(firma|unternehmen|team|kunde|klinik|praxis|client|company|employer)$']

# The whole of a part that gives the hours or the kind of contract.
workload:
  - (?=.*(time|zeit|temps|tiempo|tempo|jornada|%|permanent|contra|tempor|befristet|anstellung|cd[id]|fixe|term|free|casual|interim|minijob|hours|stunden|std|heures))((full|part)[- ]?time|permanent|temporary|contract|fixed[- ]term|freelance|casual|temporaire|(voll|teil)zeit|(un)?befristet\w*|fest ?e? ?anstellung|temporar|minijob|cdi|cdd|interim|temps (plein|partiel|complet)|(poste|emploi) fixe|tiempo (completo|parcial)|jornada \w+|tempo (pieno|(in)?determinato)|home ?-?office( moglich)?|teletravail \w+|remote|hybrid|oder|or|ou|und|\d{1,3}(?!\d)( ?(%|hours|stunden|std\.?|heures))?|(per|pro|par|a) (week|woche|semaine)|[ ,/()–-])+
# Beside an amount: somebody has guessed it. The portal, unless the employer is named.
estimate: ['est\.|estimat\w+|estimée?s?|geschätzt\w*|\w*schätzung|\w*prognose|stimat[oa]|estimad[oa]']
employers_word: ['employer|arbeitgeber\w*|employeur']

# These start a line that speaks to the reader or about the mail.
greeting:
  - (hi|hello|dear|hey|hallo|guten|liebe\w?|sehr geehrte\w?|gruezi|bonjour|chere?|salut|hola|ciao)\b
farewell:
  - your (career|personal|job) \w+$|copyright|(yours )?sincerely|(kind |best |warm )?regards|best wishes|(mit )?(freundliche|viele|beste|liebe)n? gruss|(bien )?cordialement|meilleures salutations
  - amtsgericht|handelsregister|sitz der gesellschaft|registered (office|in)|siege social|(geschaftsfuhr\w+|managing directors?|vorstand) ?:\s
# Anywhere in a line. With a capital they may be part of a name.
reader: ['(?-i:you|your|dich|deine?\w?|vous|votre)']
address_to_reader:
  - (you|your|we|our|here|these|this|there|i|if|based on|looking)\b
  - (become|discover|boost|get|learn|how|what|why|find|entdecke\w?|werden sie|devenez|decouvrez|comment|pourquoi)\b
  - (try|check|use|take|read|explore|join|start|know) (the|our|a|your)\b
  - (tus|ton|tes|seu|sua|il tuo|la tua|jouw|uw)\b
  - (ich|je|sie|ihre?|du|deine?|wir|unsere?|hier|diese\w?|vous|votre|vos|nous|notre|voici|ces|cet|cette)\b
