# How a page says that its ad is closed. Lists hold regular expressions, as in ads.yaml.
# A notice names a `subject` and says that it is `gone`, or it is one of the `idioms`.

subject:
  - '(?:job|role|position|post|vacancy|posting|opening|opportunity|listing|requisition|ad|advert|advertisement|offer|page|this one)\b(?! alert)'
  - '(?:applications?|deadline|closing date|recruitment|hiring)\b(?: (?:period|window|deadline|process))?'
  - '(?:stelle|job|position|vakanz|inserat|anzeige|ausschreibung|angebot|publikation|seite|url|bewerbung|rekrutierung|(?:auswahl|besetzungs)verfahren)(?:n?(?:anzeige|angebot|inserat|ausschreibung)|s\w+|en)?\b'
  - '(?:offre|opportunité|poste|annonce|emploi|candidatures?|postulations?|recrutement|mise au concours|date limite)\b'
  # Portals show the notice in the visitor's language: Italian, Spanish, Dutch.
  - '(?:offerta|annuncio|posizione|oferta|empleo|vacante|vacature)\b'

gone:
  - 'filled|closed|expired|removed|deleted|withdrawn|archived|unpublished|deactivated|cancell?ed|inactive|unavailable|offline|ended|passed|concluded|paused|on hold|taken (?:down|offline)'
  - '(?:no longer|not|\w+n''t|cannot)(?: (?:be|being|currently))* (?:available|open|active|online|live|posted|published|advertised|valid|vacant|exists?|found|viewed|visible)|no longer (?:listed|accepted|possible|on\b|(?:being )?recruit\w+)'
  - '(?<!nicht )(?<!neu )(?<!zu )(?:besetzt|vergeben)|aufgehoben|vorüber|(?:ab|aus)gelaufen|(?:ab)?geschlossen|deaktiviert|inaktiv|archiviert|gelöscht|zurückgezogen|beendet|endete|pausiert|vorbei|verstrichen'
  - 'nicht (?:mehr|länger)(?! als| nur| wegzu| befristet)(?: \w+){0,2}|nicht (?:verfügbar|aktiv|gefunden(?: werden)?|vorhanden)|existiert (?:leider )?nicht'
  - '(?:(?:re)?pourvu|expiré|clôturé|fermé|retiré|supprimé|archivé|désactivé|dépublié|attribué|terminé|dépassé|échu|écoulé|suspendu|non trouvé)e?s?|indisponible|introuvable|trouvé preneur|à expiration|pris fin'
  - 'n(?:e |'')\w+ (?:malheureusement |désormais )?plus(?: (?:en|à))?(?: [\w\x27’]+)?|n''existe pas'
  # These need their verb: "applications close on Monday", "open to disabled people", "5 Minuten entfernt".
  - '(?:is|was|been|has|already|now) (?:disabled|gone|over(?=\W*$)|taken(?=\W*$))|wurde .{0,30}entfernt|(?:ist|schon|bereits|leider) weg'
  - '(?:est|sont|été|désormais|maintenant) clos(?:es?)?|(?<=candidatures )closes'
  - 'non è più \w+|(?:scadut|chius)[ao]|ya no está \w+|caducado|expirado|gesloten|verlopen|vervuld|niet meer \w+'
# All that may follow. Any other word may change the sense: "filled out", "not available remotely".
endings:
  - '\W*$|[.!;:]|,(?! (?:but|except|only|unless|aber|außer|ausser|nur|mais|sauf)\b)| [|–—(-]'
  - ' (?:any ?more|any longer|now|already|internally|recently|yesterday|last|since|as of|and|or|because|at (?:this|the|\d)|on (?!\w+days|an? )|\d+ \w+ ago|by the|from (?:our|the|this)|(?:to|for) (?:new|further|applications|view)|for (?:this|the) {subject})'
  - ' (?:worden|und|oder|am \d|seit|et|ou|depuis|en interne|sur (?:notre|ce|le)|par l|pour (?:ce|le moment))'
# The heading under which portals show the ad's own text.
openings: ['about (?:the|this) (?:job|role)|(?:full )?job description', 'details zum jobangebot|info(?:rmationen)? zum job|(?:vollständige )?stellenbeschreibung', 'à propos de l''offre d''emploi|descripti(?:on|f) du poste']
# Words in the class or role of an element that a site sets apart from the ad.
banners: [alert, badge, banner, callout, closed, error, expired, flash, hinweis, meldung, message, notice, notification, status, warning]
# In a banner, a subject with one of these may be followed by any words. Otherwise only by `linking` ones.
determiners: ['(?:this|that|the|diese[rs]?|die|der|das|cette|cet?|la|le|les|questa|esta|deze) ', "l'"]
# These begin another statement, with a subject of its own.
joints: [and, but, because, where, und, aber, weil, et, mais, car]
# After these words the job is not the subject: "Sponsorship for this role is not available."
not_after: [for, for this, for the, für, für diese, für die, pour, pour ce, pour le, of the, of this]
linking:
  - 'has|have|is|was|are|been|now|already|just|since|unfortunately|currently|successfully'
  - 'ist|sind|wurde|konnte|konnten|haben|wir|steht|leider|bereits|schon|nun|inzwischen|mittlerweile|zwischenzeitlich|in der zwischenzeit|erfolgreich|anderweitig'
  - 'a|est|sont|été|déjà|désormais|maintenant|malheureusement|d''emploi'

idioms:
  - '(?:no longer|stopped) (?:accepting|taking|receiving|considering|reviewing) (?:new |any )?(?:applica|candidates)|no longer (?:hiring|recruiting) for'
  - '(?:not|\w+n''t) (?:currently )?(?:accepting|taking|hiring)\b.{0,40}(?:for this {subject}\W*$|any ?more|at this time|right now)'
  - 'we(?:''ve| have)? (?:already |now )?(?:filled|closed|(?:found|hired) (?:someone|somebody|(?:a|the|our) [\w ]{0,12}(?:candidate|person)) for) (?:this|the (?=role|position|vacancy))'
  - '(?:no longer|too late to) apply\b(?: (?:for|to) this|\W*$)|no longer possible to apply'
  - '(?:can''t|cannot|couldn''t|could not) find (?:(?:this|that|the) {subject}|what you|anything here)'
  - 'konnten\b.{0,30}{subject}.{0,30} besetzen|konnten wir .{0,30}(?:bereits|schon|erfolgreich) besetzen'
  - 'nicht mehr (?:\w+ ){0,3}bewerben|keine (?:weiteren bewerbungen|bewerbungen mehr)|(?:bereits|schon|inzwischen) (?:jemanden|die passende person) gefunden'
  - 'n''accept\w+ plus (?:de|les) (?:nouvelles )?candidatures|(?:plus possible de|ne pouvez plus) (?:postuler|candidater)|ne recrutons plus pour|avons (?:déjà )?trouvé (?:notre|le|la) (?:candidat|perle)'
  - 'non accetta più candidature|ya no se aceptan solicitudes|não aceita mais candidaturas'
# Marks above an ad or in its title, matched across lines.
marks:
  - '^\W*(?:(?:error |fehler |erreur )?(?:404|410)(?: [|–:-].*| not found| gone| error)?|not found|expired|filled|abgelaufen|besetzt|expirée?|pourvue?)\W*$'
  - '^(?:closed|expired|filled|geschlossen|abgelaufen|beendet|besetzt|(?:clôturé|expiré|pourvu)e?) (?:(?:on|since|am|seit|le|depuis)\b.{0,25}\d{4}|\d+ \w+ ago|(?:vor|il y a) \d+ \w+)$'
  - '^status:?\s+(?:closed|geschlossen|clôturée?)$'
  - '(?:(?<=[\[(])|^)(?:closed|filled|expired|besetzt|vergeben|pourvue?|expirée?)(?:[\])]|:| [–-] )'

# Before the notice, these make it a condition, a plan or a duty: "open until the position is filled".
conditional:
  - '(?:until|till|once|if|when|unless|(?<!re )after|before|as soon as|should|whether|report|will|may be closed|must|to be|late applications|all (?:positions|roles|jobs)|ensur\w+|make sure|in this (?:role|position)|your (?:job|role))\b'
  - '(?:bis|sobald|falls|wenn|soll\w*|solange|nach(?:dem| dem| ablauf| der)|danach|später|verspätet\w*|ob|sofern|wird|kann(?! man| leider| nicht)|(?<!bereits )mit|interim\w*|bisher|haben sie|hast du|dass sie|in dieser (?:position|rolle))\b'
  - '(?:jusqu|dès que|si\b|lorsque|une fois|tant que|quand|signaler|sera\b|seront|après|passé ce|au-delà)'
# With these it is about one way of applying, or about something else.
exceptions:
  - 'incomplete|unvollständig|incomplèt|saved|bookmark|favou?rit|merk(?:liste|zettel)|reopen|melden\W*$'
  - '(?:by|via|per|par|über) (?:e-?mail|mail|post|courri|phone|telefon)|papier|paper|postweg|postalisch|schriftlich'
  - 'agenc|agentur|vermittl|recruiters'
  - '(?:are|is) closed (?:on|at)\b'  # announces a date
