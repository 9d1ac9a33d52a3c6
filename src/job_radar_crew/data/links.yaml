# What addresses look like on any site. Each list holds alternatives of one pattern, matched in lower case.

# Query parameters that never say which job is meant.
tracking:
  - utm[_-].*|mtm_.*|pk_.*|mc_[ce]id|_hs.*|hsa_.*|mkt_tok|ga_.*|_ga|_gl|wt[._].*|at_.*|xtor|elq.*|vero_.*|sfmc.*|oly_.*
  - gclid|fbclid|msclkid|dclid|yclid|twclid|igshid|li_fat_id|srsltid|_branch.*|\$.*
  - gh_src|lever-(source|origin).*|trk.*|tracking.*|trackid|imp_id|campaign.*|cmp|medium|referr?er|lipi|refid
  - lang|language|locale|hl|sprache|langue
  - .*(auth|access|login|otp|mid|user|session|magic|mail|unsub)[_-]?(token|sig|key|hash)|auto_?login|jwt|otp
  - (user|member|subscriber|subscription|recipient|contact|candidate|profile|account|customer|alert|job_?alert|jobagent)[_-]?(id|uuid)?
  - (session|mail|email|message|mailing|newsletter|abo|search)[_-]?id|e?-?mail|jsessionid|phpsessid|rcpt|empfaenger

# Mostly tracking too, but on some sites the job's id. They stay if nothing else in the address names a job.
doubtful: [ref|source|src|from|origin|uid|uuid|mid|sid|cid|eid|rid|pid|tk|token|hash|key|sig|signature|u|t|pos|position|rank|expires]

# Query parameters in which a redirector names its target.
target: [u|q|r|l|to|url|uri|link|href|goto|target|target_?url|dest|destination|redirect|redirect_?(to|url|uri)|rurl|deeplink|ziel]

# Host and path of a click counter, whose query must stay whole.
redirector:
  - ^(click|clicks|clk|cts|track|tracking|trk|links?|e?link\w*|url\d+|redirect|t|r)\.
  - /(click|clk|track|redirect|redir|url|out|goto|[crl])(\.\w+)?(/|$)

job_word:
  - job|vacanc|vacature|career|position|opening|posting|role|opportunit|requisition
  - stelle|inserat|anzeige|karriere|vakanz|offre|emploi|poste|annonce|carriere|offert|lavoro|annunci|empleo|oferta|vaga

# Words of a path that name a kind of page and no single job.
page_word:
  - (job|career|position|opening|posting|offer|offre|emploi|poste|annonce|detail|view|show|display|page|ad|description)s?
  - job(detail|offer|posting|ad)s?|viewjob|vacanc(y|ies)|stellen?(angebot|anzeige|markt)?e?n?|offene|anzeige|inserat|karriere|open|our|index|app|de|d|en|fr|php|html?|aspx?

# Whole steps of a path, or values of an action parameter.
effect:
  - ([a-z]+[_-]){0,3}(unsubscribe|unsub|opt[_-]?out|abmelden|abmeldung|abbestellen|austragen)([_-][a-z]+){0,2}
  - (se[_-])?(desabonner|desabonnement|desinscription|desinscrire)|disiscriviti|afmelden
  - (one|1)[_-]?click([_-]?apply)?|(quick|easy|instant|auto)[_-]?apply|(sofort|schnell|express)[_-]?bewerb(en|ung)
  - confirm|verify|activate|deactivate|delete|pause|withdraw|feedback|not[_-]interested|bestaetigen|loeschen
apply: ['apply([_-]?now)?|(jetzt[_-])?bewerben|bewerbung|postuler|candidater']
no_job:
  - (job[_-]?)?(search|suche|alerts?|alertes?)([_-]results?)?|recherche|results|collections|recommend(ed|ations)?
  - p?settings|preferences|einstellungen|parametres|account|konto|compte|profile?|log[_-]?in|sign[_-]?(in|up)|register
  - privacy([_-]policy)?|datenschutz|terms|agb|legal|impressum|imprint|help|hilfe|aide|faq|contact|kontakt|about
  - premium|promos?|feed|blog|news|magazine?|articles?|ratgeber|(career[_-])?advice|conseils|events?|webinars?|courses?|kurse?
  - salary|salaries|gehalt|lohn|salaires?|reviews|share|sharer|products?|shop
# These name an employer's page, unless a job follows further down the path.
employer_page: ['company|companies|cmp|firma|firmen|unternehmen|arbeitgeber|entreprises?|employers?|in']
social:
  - (facebook|instagram|twitter|x|youtube|tiktok|pinterest|whatsapp)\.com|(apps|itunes)\.apple\.com|(play|maps)\.google\.com
  - apps\.microsoft\.com|onelink\.me|youtu\.be|wa\.me
