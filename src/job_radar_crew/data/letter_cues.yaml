# How the parts of a letter and the wishes of an ad are recognised.

# Words that a sentence about the reader contains.
second_person: you your yours vous votre vos ihnen ihr ihre ihrem ihren ihrer ihres sie euch euer eure eurem euren eurer
# A sentence that opens with one of these leans on the one before it.
refers_back: this that these those it there they both dabei damit dadurch dort daraus davon dies diese dieser dieses so
  cela ce cet cette ces elle il ainsi

# German words that are no nouns, and so turn lower-case after a salutation that ends in a comma.
lower_case_openers: ab aber acht alle alles als am an auch auf aus bei beim bereits besonders bevor bis da dabei damit dank
  das dass dein deine dem den denn der derzeit des die dies diese diesen dieser dieses drei du durch ein eine einem
  einen einer elf erst es euer eure fünf für ganz genau gerade gern gerne gut gute guter gutes herzlichen heute hier
  hiermit ich im immer in jede jeden jeder jedes kaum kein keine man manche mehr mein meine meinen mich mir mit nach
  nachdem neben neue neun nicht nichts noch nun nur ob obwohl oft ohne rund schon sechs sehr seit seitdem selten sieben
  so sobald um unter viel viele vielen vier vom von vor wann warum was weil welche wenn wer wie wir wo während zehn zu
  zuletzt zum zur zurzeit zwei zwischen zwölf über aktuell

honorifics:
  female: [Frau, Ms, Mrs, Miss, Madame, Mme]
  male: [Herr, Herrn, Mr, Monsieur]

# The lists below are regular expressions, of which any one may match, without regard to case.
no_person:
  - '\b(team|hr|human|recruit\w*|talent|people|personal\w*|abteilung|department|manager|service|équipe|ressources)\b'
salutation:
  - 'sehr geehrte[/*:(]r\)?|sehr geehrte[rs]?|geschätzte[rs]?|werte[rs]?|liebe[rs]?'
  - 'guten (?:tag|morgen)|grüezi|grüessech|grüß gott|grüss gott|hallo|hoi'
  - 'moin|servus|dear|hello|hi|hey|greetings'
  - 'good (?:morning|afternoon)|to whom it may concern|madame|monsieur|mesdames|messieurs|bonjour|chère|cher|chers'
# Lower-case words that may stand in a salutation beside names.
salutation_words: und or and et ou zusammen miteinander mitenand team all there everyone hiring manager committee recruiter
  recruiting sir madam sirs at bei équipe à tous toutes of the members madame monsieur directeur directrice l
closing:
  - '(?:mit )?(?:(?:sehr )?(?:freundlich|herzlich|best|viel|lieb|schön|sonnig)e[mnr]? )?gr(?:ü|ue|u)(?:ß|ss)(?:en?)?(?: (?:aus|nach) \w+)?'
  - 'hochachtungsvoll'
  - 'mfg'
  - '(?:yours )?(?:sincerely|faithfully|truly|respectfully)(?: yours)?'
  - '(?:with )?(?:(?:kind|kindest|best|warm|warmest) )?regards'
  - 'best wishes'
  - 'all the best'
  - 'best'
  - 'warmly'
  - 'cheers'
  - '(?:bien |très )?cordialement'
  - 'bien à vous'
  - 'respectueusement'
  - '(?:avec mes )?(?:meilleures|sincères|cordiales) salutations'
  - 'salutations distinguées'
# A whole sentence that does the work of a closing.
closing_sentence:
  - '\b(?:agréer|recevoir|recevez|accepter|croire|adresse|présente)\b.{0,120}\b(?:salutations|sentiments|considération)\b'
subject:
  - '(?:betreff|subject|re|objet|concerne) ?:'
  - '(?:bewerbung|application|candidature|cover letter|anschreiben|motivationsschreiben|lettre de motivation)(?: (?:als|um|für|auf|for|as|to|au|pour|à)\b| ?[:–-]|\W*$)'
placeholder:
  - '\[[^\]\n]{1,60}\]'
  - '\{+[^}\n]{1,60}\}+'
  - '<[^\W\d][\w /-]{2,40}>'
  - '\b(?-i:X{2,}|XYZ?|TODO|TBD|N\.N\.)(?!\w)'
  - '_{3,}'
  - 'lorem ipsum'
  - '\((?:insert|your name|company name|name einfügen|firmenname)[^)]{0,40}\)'

pay:
  asked:
    - '(?:gehalts|lohn|salär|honorar|vergütungs|entgelt)-? ?(?:vorstellung|wunsch|erwartung|anspr[uü]ch|forderung)'
    - 'wunschgehalt'
    - '(?:salary|pay|compensation|rate) (?:expectation|requirement)'
    - '(?:expected|desired) (?:annual |gross )*(?:salary|pay|compensation)'
    - 'prétentions'
    - '(?:salaire|rémunération) souhaitée?'
    - 'attentes salariales'
  # Said by the applicant without one of the words above.
  stated:
    - '(?:salary|compensation).{0,40}\b(?:I expect|in mind)'
    - '\bI (?:expect|am looking for|seek|would ask for) an? (?:annual |gross |yearly )*salary'
    - '(?:gehalt|lohn|salär)\b.{0,60}\b(?:stelle ich mir|erwarte ich)'
    - '\bich (?:erwarte|stelle mir)\b.{0,30}(?:gehalt|lohn|salär)\b'
    - '\bje (?:souhaite|vise)\b.{0,20}(?:salaire|rémunération)'
start:
  asked:
    - '(?:frühest\w*|möglich\w*|nächstmöglichen|gewünschten?|ihre[sn]?|deine[sn]?) (?:eintritt|start|einstieg|stellenantritt|arbeitsbeginn)'
    - 'kündigungsfrist'
    - '(?:ihrer?|deiner?) verfügbarkeit'
    - '(?:earliest|possible|preferred|your) (?:possible )?(?:start(?:ing)? date|date of entry)'
    - 'notice period'
    - 'your (?:earliest )?availability'
    - 'when (?:you )?(?:can|could) (?:you )?start'
    - '(?:date de|votre|vos) disponibilités?'
    - 'date d''entrée (?:en fonction )?possible'
    - 'préavis'
  # These state a start date only beside a date, a period or a word of `at_once`.
  stated:
    - '\bI (?:can|could|am able to|would be able to|am ready to) (?:start|begin|join)\b'
    - '\bI(?: am|[\x27’]m| would be| will be) (?:\w+ )?available\b'
    - '\bmy (?:earliest |possible )*(?:start(?:ing)? date|notice period|availability)'
    - 'eintritts(?:termin|datum)|\bmein\w* (?:\w+ )?(?:starttermin|eintritt|kündigungsfrist)'
    - '\b(?:start|eintritt|einstieg|stellenantritt) (?:ist|wäre)\b.{0,50}möglich'
    - '\b(?:ich (?:kann|könnte)|(?:kann|könnte) ich)\b.{0,60}\b(?:anfangen|beginnen|starten|antreten|einsteigen)'
    - '\b(?:anfangen|beginnen|starten|antreten|einsteigen) (?:kann|könnte) ich'
    - '\b(?:ich (?:bin|wäre|stehe)|(?:bin|wäre|stehe) ich)\b.{0,60}(?:verfügbar|zur verfügung)|verfügbar bin ich'
    - '\bje (?:suis|serais?) disponible|\bje (?:peux|pourrais?) (?:commencer|débuter|entrer en fonction)|\bmon préavis'
  at_once:
    - 'immediately|at once|right away|short notice|sofort|kurzfristig|immédiatement|de suite|dès maintenant'
  # An offer to talk is no start date.
  unless:
    - 'interview'
    - '\bcall\b'
    - 'conversation'
    - 'gespräch'
    - 'kennenlernen'
    - 'entretien'
    - 'rencontre'

# Gives away a remark that was written about the user and not to them.
about_the_applicant:
  - 'applicant|candidate|she|he|her|his|C or F'
  - 'bewerber(?:in|s)?|kandidat(?:in|en)?|er|(?-i:sie)|(?-i:Sie) (?:hat|war|ist|nahm|\w+te)'
  - 'candidat|elle|il (?:a|était|est|n.a|n.était)'
# A reference number that brings its own label.
reference:
  - '(?:r[ée]f(?:[ée]ren[cz]\w*)?|kenn(?:ziffer|nummer|zahl)|job[ -]?id)(?:\.?:? |\.?:)'
