# What a form's question seems to ask. This only prefills: the user can always have the model answer instead, and the
# model names the topic of a question that is missed here.
# `asked` counts in any question, `label` only in one of a few words. All are patterns for folded text.

personal:
  asked:
    - your (?:gender|sex|race|racial|ethnic\w*|religion|age|pronouns|sexual orientation|marital status|nationality)
    - (?:are you|identify as) (?:an? )?(?:\w+ )?(?:veteran|hispanic|latin\w+|transgender|disabled|lgbt\w*|pregnant|married)
    - you (?:\w+ ){0,4}(?:disability|disabled|convicted|criminal record)
    - how old are you|date of birth|veteran status|disability status
    - (?:current|last|previous) (?:\w+ )?(?:salary|compensation)
    - (?:ihr|dein)\w* (?:geschlecht|alter|konfession|religion|zivilstand|familienstand|nationalitat|herkunft)
    - geburtsdatum|schwerbehinder\w+|vorbestraft|wie alt (?:sind|bist)|(?:aktuell|derzeitig|letzt)e[srn] (?:gehalt|lohn)
    - votre (?:sexe|genre|age|religion|nationalite|etat civil|situation familiale)
    - date de naissance|situation de handicap|rqth|quel age|(?:salaire|remuneration) actuel(?:le)?
  label: gender sex race ethnicity religion age pronouns veteran disability nationality hispanic geschlecht anrede alter
    zivilstand familienstand nationalitat staatsangehorigkeit behinderung sexe genre civilite nationalite handicap

pay:
  asked:
    - (?:salary|pay|compensation|remuneration) (?:range )?(?:expectation|requirement)s?
    - (?:expected|desired|target) (?:\w+ ){0,2}(?:salary|pay|compensation|remuneration)
    - (?:salary|pay|compensation) (?:range )?(?:do|are|would) you (?:expect\w*|looking|seek\w*)
    - expect to (?:earn|be paid)
    - (?:gehalts|lohn|salar)(?:vorstellung|wunsch|erwartung)\w*|wunsch(?:gehalt|lohn)
    - pretentions?|(?:salaire|remuneration) (?:\w+ ){0,2}(?:souhaite|attendu)e?|attentes salariales
  label: salary compensation gehalt lohn salaire remuneration

notice:
  asked:
    - notice period
    - period of notice
    - how much notice
    - k(?:u|ue)ndigungsfrist
    - preavis
    - delai de conge
  label: [notice]

start:
  asked:
    - when (?:\w+ ){1,7}(?:start|join|begin)|how soon (?:can|could) you|start(?:ing)? date|earliest (?:possible )?start
    - (?:eintritts|start|antritts)(?:termin|datum)|stellenantritt|ab wann|wann (?:\w+ ){1,5}(?:anfangen|beginnen|starten)
    - date (?:de debut|d'entree|de disponibilite)|quand (?:[\w-]+ ){1,3}(?:commencer|disponible)
  label: availability verfugbarkeit eintritt disponibilites?

permit:
  asked:
    - work(?:ing)? (?:permit|visa|authori[sz]ation)|(?:right|authori[sz]ed|eligible|entitled|permitted) to work
    - (?:visa|immigration) (?:sponsorship|status)|(?:require|need) (?:\w+ ){0,2}(?:sponsorship|visa)
    - (?:arbeits|aufenthalts)(?:bewilligung|erlaubnis|genehmigung|titel)
    - (?:permis|autorisation|titre) de (?:travail|sejour)|autorise\S* a travailler
  label: visa sponsorship visum

links:
  asked:
    - (?:linkedin|xing|github|gitlab|portfolio|website)[ -](?:profile?|url|link|address)
    - (?:links?|url) (?:to|of) your|link zu (?:ihr|dein)\w*|lien vers votre|profil (?:linkedin|github)
  label: linkedin xing github gitlab portfolio website webseite homepage links? site

place:
  asked:
    - current location
    - where (?:do you (?:currently )?live|are you (?:currently )?(?:based|located))
    - wo wohn(?:en|st)
    - lieu de residence
  label: location wohnort domicile

# A question that names one of these sites gets only the link to it.
sites: linkedin xing github gitlab behance dribbble orcid

limit:
  words: words? w(?:o|oe)rtern? worten? mots?
  characters: characters? chars? zeichen caracteres? signes?
  at_least: [at least, minimum of, minimum de, minimum, 'min\.?', mindestens, 'mind\.?', au moins]
