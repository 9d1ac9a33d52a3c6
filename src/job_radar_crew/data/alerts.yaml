# How a mail shows that it is a job alert. Patterns are matched as whole words in lower case without accents.

# In the subject, the sender's name or the first lines: the mail says that it lists jobs.
announces:
  - job[- ]?(alerts?|agent\w*|alarm|abo|mail|digest|matches|match|recommendations?|suggestions?|picks|listings|newsletter|feed|radar)
  - (new|latest|fresh|matching|recommended|open|\d+\+?) (\S+ ){0,4}(jobs?|vacanc(y|ies)|positions?|roles?|openings?|postings?|internships)|(today|week)'s (\w+ )?jobs|jobs? (in|near) \w+|(a|this) (new )?(job|role) (that|might|could)|match for this (job|role)
  - (jobs?|vacancies|roles|positions|openings|opportunities) (\w+ )?(for you|match\w*|you m\w+|near you|of the (day|week))|saved search|(is|are) hiring|new (\w+ )?(opportunit\w+|matches)
  - (neue\w?|passende\w?|aktuelle\w?|offene\w?|\d+) (\S+ ){0,2}(\S*jobs?|\S*stellen?|stellen\w+|job\w+|vakanz\w*|treffer|inserate?|ausschreibungen|projekte)
  - (job|stellen)-?(empfehlung|vorschlag|angebot|anzeige|alarm|abo|markt|benachrichtigung)\w*|such-?(abo|agent|auftrag|profil)|gespeicherte\w? suche|(jobs|stellen) fur (sie|dich)
  - alertes? (emploi|job|offres?)|(votre|ton) alerte|(nouvel\w+|nouveaux?|dernier\w+|\d+) (\S+ )?(offres?|emplois?|postes?|annonces?|jobs?)|offres? d'emploi|offres (pour|qui|correspond\w+)
  - alertas? de (empleo|vagas?)|(nuev[oa]s?|novas?|nuov[ei]|nieuwe|nya|\d+) (empleos?|ofertas?|vagas?|offerte|annunci|vacatures?|jobb)|offerte di lavoro|ofertas de (empleo|trabajo)

# The wording above also fits flats, shops and the press. Without a card, one of these must be there too.
about_work:
  - \w*jobs?\w*|vacanc\w+|positions?|roles?|openings?|opportunit\w+|hiring|careers?|\w*(?<!be)(?<!\ber)(?<!her)stellen?\w*|vakanz\w*|karriere|cdi|cdd|emplois?|postes?|empleos?|vagas?|lavoro|vacatures?

# Wording that fits nothing but a list of jobs, unlike "new positions" or "your new job".
names_a_list:
  - jobs|job[- ]?(alerts?|agent\w*|alarm|abo|mail|digest|matches|offers|openings|recommendations?|suggestions?|picks|listings|postings|newsletter)|vacancies
  - (job|stellen)-?(empfehlung|vorschlag|angebot|anzeige|alarm|abo|markt|benachrichtigung|mail)\w*|(\d+|passende|offene|aktuelle) (\w+ )?stellen?|vakanzen|such-?(abo|agent|auftrag)
  - alertes? (emploi|job|offres?)|offres? d'emploi|emplois|empleos|vagas|vacatures|offerte di lavoro|ofertas de (empleo|trabajo)|alertas? de (empleo|vagas?)
# The number of jobs that the subject or the first lines announce is the first group that matches.
count:
  - (?<![\w.,\x27+-])(\d{1,3}) (?:(?:new|neue\w?|nouvel\w+|nouveaux?|matching|passende\w?|open|offene\w?|fresh|nuev[oa]s|nuov[ei]|nieuwe) (?:[^\W\d]\S* ){0,3}?)?(?:jobs?|vacanc(?:y|ies)|roles|positions|openings|opportunities|matches|stellen?|stellen(?:angebote|anzeigen)|jobangebote|treffer|inserate|vakanzen|offres?|emplois?|postes?|annonces|empleos|ofertas|offerte|vagas|vacatures)\b
# A link to the rest of a list of which the mail shows only the top.
see_all:
  - all|more|alle|weitere|mehr|toutes|tous|plus|autres|tod[oa]s|tutt[ei]|results|ergebnisse|resultats

# In the subject or the first lines: the mail is about the reader's own affairs, whoever sent it.
# These only ever keep a mail's text back, and the user is told.
personal:
  - (sent|left|wrote|written) (to )?you (an? )?(new |private |direct )?(message|inmail|note)|messaged you|(new|unread|private|direct) messages?|message from|inmail|(replied|responded) to (you|your)|reply to (this message|(him|her|them))
  - (reset|change|changed|forgot|forgotten|new) (your |the )?password|password (reset|was|has)|(verification|security|sign[- ]in|login|one[- ]time) (code|link|password)|new (sign[- ]in|login)
  - your (recent |job )?(application|interview|appointment)s?|you applied|(viewed|looked at) your (profile|cv|resume)
  - (neue|ungelesene|private|personliche) nachricht(en)?|nachricht (von|gesendet|geschickt|erhalten)|(ihnen|dir) (eine nachricht|geschrieben|geantwortet)|(ihr|dein|neues) (passwort|kennwort)|(passwort|kennwort) (zuruck\w+|andern|vergessen)|(bestatigungs|sicherheits|anmelde)code
  - (ihre|deine)r? bewerbung|(ihr|dein)(en)? (termin|vorstellungsgesprach|beratungsgesprach)
  - nouveaux? messages?|message (de|prive)|(vous a|t'a) (envoye un message|ecrit|repondu)|(votre|ton|nouveau) mot de passe|code de (verification|securite|connexion)|(votre|ta) candidature|(votre|ton) (entretien|rendez-vous)
  - nuevo mensaje|(tu|su) (contrasena|solicitud|candidatura)|nuovo messaggio|(la tua|sua) (password|candidatura)
# The same in the part of the address before the @.
personal_address:
  - messag\w*|nachricht\w*|inmail|hit-reply|chat|inbox|conversations?|invitations?|security|accounts?|passwor[dt]|login|verify|applications?|apply|bewerbung\w*|candidatures?|billing

no_results:
  - (no|0) (new |matching )*(jobs|results|matches)|keine (neuen |passenden )*(jobs|stellen\w*|treffer)|aucune? (nouvelle )?(offre|resultat)
# In the subject: a mail about alerts or careers that lists no jobs.
lists_nothing:
  - confirm\w*|is (now )?(active|live)|ist (jetzt )?aktiv|est active|verify|activat\w+|created|set up|deleted|cancell?ed|paused|expir\w+|unsubscribed|welcome|password|invoice|receipt|survey
  - bestatig\w+|\w*aktivier\w+|erstellt|eingerichtet|angelegt|geloscht|pausiert|abgemeldet|lauft .{0,20}ab|willkommen|passwort|rechnung|umfrage
  - activez|activee|creee?|supprimee|bienvenue|mot de passe|facture
other_subject:
  - application|applying|applied|interview|\w*bewerbung|beworben|candidatur[ae]|entretien
  - people (you|who)|connections?|contacts|viewed|appeared|message|congratulate|courses?|training|flats?|apartments?|homes|propert(y|ies)|order|invoice|events?|fairs?|meet
  - kontakte?\w*|profilbesuch\w*|nachricht|\w*kurse?|weiterbildung\w*|\w*wohnung\w*|immobilien?|bestellung|rechnung
  - personnes|formations?|appartements?|logements?|immobili\w+|commande|facture
editorial:
  - (?<!job[- ])(?<!stellen-)newsletter|infolettre|magazine?|blog|podcast|webinar\w*|webinaire|tips|\w*tipps|ratgeber|conseils|astuces|guide|report|trends
  - how to|why|ways to|(issue|ausgabe|edition) \W?\d+|studie|economy|arbeitsmarkt

# A machine sent it: in the sender's address, or in the footer.
robot:
  - no[-_.]?reply|do[-_.]?not[-_.]?reply|ne[-_.]?pas[-_.]?repondre|alert|notif|job|stellen|career|karriere|carriere|emploi|offres|vacanc|recruit|talent|mailer|digest|agent|subscri
  - \b(info|hello|hallo|team|news|service|mail|updates?|contact|support|suchabo|abo|match\w*)@
alert_address: ['jobs?(?![a-z])|job(alert|mail|agent|abo|robot)|alert|digest|stellen|emploi|vacanc']
# More words for a machine, which count only as whole words.
mailing:
  - job(alert|mail|agent|abo|letter|news)|stellen(mail|markt|abo|alarm|angebot)e?|notification|newsletter|news|alerte|list|pick|post|team|service|portal|suchabo|vacancie|recruiting
footer:
  - unsubscribe|opt[- ]out|(manage|edit|stop|cancel) .{0,20}(alerts?|preferences|emails)|abmelden|abbestellen|austragen|\w*abo (loschen|verwalten|beenden)
  - desabonne\w+|desinscri\w+|(gerer|supprimer|modifier) .{0,12}alertes?|ne plus recevoir|darse de baja|cancelar|disiscriviti|afmelden
# What a portal says about the mail itself, below the jobs.
small_print:
  - (this|these) (e-?mails?|message|alert)s? (was|were|is|has|and)|you('re| are)? receiv\w+ th\w+|subscribed to|all rights reserved|(diese|dieser) (e-?mail|nachricht)|(cet|ce) (e-?mail|courriel|message)|vous recevez
private_host:
  - (gmail|googlemail|outlook|hotmail|live|yahoo|icloud|me|gmx|web|bluewin|t-online|posteo|proton|protonmail|orange|free|laposte|aol)\.[a-z.]{2,6}
