# How employers answer an application. Patterns are matched as whole words in lower case without accents,
# within one sentence. `.{0,40}` bridges a few words.

# The mail is about the reader's application for a job.
application:
  - (your|for the|recent|job) (\w+ )?(application|candidacy|candidature)|appl(ying|ied|y) (for|to|at|with)|for applying
  - your (cv|resume|profile|background|qualifications|documents)|candidates?|applicants?|interviews?|interviewing
  - (hiring|recruit\w+|selection) (process|team|manager)|talent (acquisition|team)|recruiter
  - (the|this|that|our) .{0,60}(position|role|vacancy|opening|post)|your interest in
  - \w*bewerb\w*|beworben|kandidat\w*|dossier|\w*unterlagen|lebenslauf|(die|der|diese\w?|ausgeschriebene\w?) (stelle|position|vakanz)
  - vorstellungs\w+|auswahl(verfahren|prozess)|(ihr|dein)\w* profil|recruiting|personalabteilung
  - candidat\w*|postul\w+|(le|ce|au|du) poste|votre (cv|profil|parcours)|recrutement|entretien d'embauche|offres? de services?
  - candidatura|solicitud de empleo

# Other things that people apply for, are refused and are invited to.
not_a_job:
  - loan|mortgage|credit card|visa application|passport|tenancy|rental application|apartment|scholarship|planning permission
  - grant application|manuscript|(your|the) order|refund|insurance claim|membership application|podcast|research study|user research
  - \w*wohnung\w*|\w*kredit(antrag|karte)?|hypothek\w*|stipendi\w+|bestellung|mietvertrag|studienplatz|kita-?platz|\w*besichtigung
  - appartement|logement|pret (immobilier|personnel)|bourse d'etudes|votre commande|votre (vehicule|voiture|chaudiere)|location
job:
  - position|role|vacancy|job|hiring|recruit\w*|career\w*|talent|stelle\w*|vakanz|bewerbung als|karriere|poste|emploi|recrutement

advertising:
  - webinar\w*|webinaire|masterclass|bootcamp|e-?book|newsletter|tips|\w*tipps|astuces|conseils|ratgeber|cheat sheet
  - (our|this|online|free|the) course|enrol\w*|(online-?|unser\w* |diese\w* |\w+s)kurs\w*|(notre|cette) formation|atelier|workshop
  - coaching|\w*training|mock interview|how to|so (gelingt|klappt|uberzeug\w+|meister\w+)|comment (reussir|bien|repondre)
  - \d+ ?% (off|rabatt|de reduction)|discount|gutschein|sign up|register now|jetzt anmelden|inscrivez-vous|free trial|premium

# From here to the end of the sentence, nothing has happened yet.
condition:
  - if|should (you|we|your|there|the)|in (the )?(case|event)|unless|whether|once we|when we have
  - falls|sofern|sollten?|solltest|wenn|im falle?|ob|sobald|bei (interesse|eignung|positive\w+)|andernfalls|ansonsten|gegebenenfalls|ggf
  - si(?! (bien|vite))|s'il(?! (vous|te) plait)|sans (reponse|nouvelles?|retour)|dans le cas|en cas d\w*|au cas ou|le cas echeant|a defaut|passe ce delai|en l'absence
# These make the whole sentence a possibility.
possibility:
  - (may|might) (be |then )?(invite|contact|reach|schedule|not)\w*|only (those|shortlisted|selected|successful)|(shortlisted|selected|successful|unsuccessful) (candidates|applicants)
  - (possible|potential) interview|eventuell\w*|moglichen? \w*gesprach|eventuel\w*|seuls? les|candidats (retenus|selectionnes|preselectionnes)
  - (cannot|can't|unable to|not able to) (respond|reply|answer|provide|give|offer (individual|personal|detailed))
  - noch (nicht|kein\w*)|not yet|pas encore|no decision|keine absage|not a rejection
  - (per|by|par) (post|e-?mail|mail|courrier) .{0,40}(nicht|not|pas)

rejection:
  - (not|n't|unable to|no longer) (to |be |able to |going to )*(mov(e|ing)|go(ing)?|proceed(ing)?|progress(ing)?|continu(e|ing)|advanc(e|ing)) (\w+ ){0,2}(forward|further|ahead|with|you|your|to the next|at this)
  - (won't|cannot|can't) (be )?(mov|proceed|progress|advanc|continu|pursu)\w+|not (to |be )+(proceed|progress|pursu)\w*
  - (not|unable to|won't|cannot|can't) (to |be |able to )*(tak(e|ing) (you|your \w+|it|this|things) (any )?(further|forward|to the next)|offer(ing)? you|consider(ing)? (you|your)|invit(e|ing) you|extend(ing)? (you )?an offer|shortlist)
  - (forward|ahead|proceed\w*|continue|pursu\w+|go|gone|progress\w*) (with )?(an)?other (candidate|applicant)s?
  - (chosen|chose|selected|hired|appointed|offered .{0,30}to|with|to) (another|a different|other) (candidate|applicant|person)s?|(hired|chosen|to|with) someone (else|who\w*)
  - (candidate|applicant|profile)s? .{0,60}(more closely|closer|better (match|fit|suit|align|meet)\w*|stronger)
  - (not|n't) (been |be )?(selected|successful|shortlisted|chosen|retained)|(was|been|were) (unsuccessful|rejected|declined)|unsuccessful on this
  - (position|role|vacancy|post|opening|job) (has|was|is|had) (now |since |already |just )*(been )?(filled|cancelled|withdrawn|closed)|(have|'ve) (now |already |since )?filled
  - regret to (inform|tell|advise|let)|no longer (under consideration|being considered)|(a )?different direction|decided (to pass|against)
  - (not|n't) (quite )?(the right|a good|a strong|the best|a) (fit|match)|did(n't| not) make (it|the (short|cut|final)\w*)
  - absage(?!n)|(ihnen|dir) .{0,60}absagen|(nicht|nicht mehr) (\w+ ){0,6}(berucksichtig\w+|weiter ?(zu)?verfolg\w+)
  - (fur|auf|mit) (eine\w? )?andere\w? (\w+ )?(\w*bewerb|kandidat|person|profil)\w*|anderweitig (besetzt|vergeben|entschieden|zu besetzen)
  - (bereits|inzwischen|mittlerweile|zwischenzeitlich|intern) (\w+ )?(besetzt|vergeben)|nicht (\w+ ){0,4}(engere\w?|engste\w?) (aus)?wahl
  - keine\w? (\w+ )?(positive\w?|gunstige\w?|bessere\w?) (bescheid|nachricht\w*|antwort|ruckmeldung)|keine zusage|negative\w? (bescheid|entscheid)
  - (andere|\w*bewerb|kandidat|dossier)\w*.{0,100}(noch )?(besser|genauer|naher|starker|eher) .{0,50}(entsprech|entsprich|entsprach|pass|erfull)\w+
  - nicht (\w+ ){0,5}(nachste\w? (runde|schritt)|weiter ?(zu)?(fuhren|machen|gehen)|fort(zu)?(setzen|fuhren)|einladen|einzuladen|geklappt|gereicht)
  - keine (\w+ )?(stelle|position|vakanz|angebot) (\w+ ){0,2}(anbieten|machen|unterbreiten)|gegen (ihre|deine) bewerbung|nicht (mehr )?(besetzt|zu besetzen|besetzen)
  - (pas|pas pouvoir|impossibilite de|mesure de) (y |lui |vous )?(donner|reserver|donne|apporter) (une |de )?(suite|reponse (favorable|positive))|ne (pouvons|pourrons|pouvoir) (\w+ )?(donner|retenir|reserver)
  - (pas|n'a pu) (\w+ ){0,3}(retenue?|retenir|selectionnee?|poursuivre|poursuivrons|aller plus loin)|(suite|reponse) (negative|defavorable)|(le|au) regret de
  - (une?|d') ?autres? (candidat\w*|profils?|personne|dossiers?)|(ete|est|desormais|deja) (\w+ )?(pourvu|repourvu|attribue)|ne correspond\w* pas

# Weaker: these decide only together, or with a farewell.
regret:
  - unfortunately|regrettably|sadly|we regret|sorry to|disappoint\w+|leider|bedauer\w+|malheureusement|regrett\w+|helas|navres?
farewell:
  - (success|luck|best|well) (in|with|for) (your|the) (\w+ )?(search|future|career|endeavou?rs|hunt)|future (openings|opportunities|vacancies)
  - (zukunft|\w*weg|\w*suche) .{0,30}(alles gute|erfolg)|(alles gute|erfolg) .{0,40}(zukunft|\w*weg|\w*suche)
  - (succes|reussite|chance|meilleur) .{0,40}(recherches?|avenir|suite de|projets|carriere)|bonne continuation

interview:
  - invit(e|ing|ed) (you )?(\w+ ){0,3}(to|for) .{0,50}(interview|call|conversation|meeting|chat|assessment|round|discussion|meet|trial day)
  - (schedule|arrange|set up|book|organi[sz]e|pick|choose|find) .{0,40}(interview|call|conversation|chat|screen\w*|time|slot|meeting)
  - (like|love|keen|want|happy|delighted|excited) to (meet|speak|talk|chat|interview|get to know)|interview (invitation|request|confirmation|scheduled)
  - invitation.{0,30}interview|(your|the) (\w+ )?interview .{0,60}(confirmed|scheduled|take place|booked|moved|set for)|confirm(ing)? (your|the|our) (\w+ )?interview
  - (are|would|will) you (be )?(available|free)|your availabilit\w+|(do|would) you have (some )?(time|\d+ minutes)|(can|could) you come (in|by|to)|when (you are|you're) (free|available)
  - (laden|lade) .{0,100}ein|einladen|einzuladen|einladung .{0,40}(\w*gesprach|\w*interview|kennenlernen|assessment|probe\w+|schnupper\w+)
  - (mochte\w?|wurde\w?|wollen|gerne?) .{0,70}(kennen ?(zu)?lernen|kennen(?=\W*$))|termin(vorschlag|vorschlage|bestatigung)|(folgende\w?|einen) termine? .{0,40}(vor|aus|an|vorschlagen|anbieten|vereinbaren)
  - (passt|passen|ginge|geht) (es )?(ihnen|dir)|(hatten|hattest|haben|hast) (sie|du) .{0,60}zeit|(\w*gesprach|\w*interview) .{0,40}(findet|vereinbaren|bestatigt)|bestatigen .{0,40}(\w*gesprach\w*|termin|\w*interview)
  - (invit|convi|convoqu|propos)\w+ .{0,50}(entretien|entrevue|echange|rencontre|rendez-vous|creneaux?|journee d'essai)|(convocation|invitation).{0,20}entretien
  - (souhait|aimer|ravi|heureu|voudr|plaisir)\w+ .{0,30}(rencontrer|echanger|faire (votre|ta) connaissance|recevoir en)|(vos|tes) disponibilites|(seriez|etes|serais|es)-(vous|tu) (disponible|libre)
  - (fixer|planifier|organiser|convenir|confirm\w+|reserve\w|choisi\w+) .{0,30}(entretien|creneau|rendez-vous|appel)|entretien .{0,40}(aura lieu|est (confirme|prevu|fixe))
# A promise to write again is no invitation.
later:
  - (will|'ll) (then )?(contact|be in touch|reach out|get back|get in touch|let you know)|(typically|usually|normally)
  - melden (wir )?uns|(werden|kommen) (wir )?.{0,50}(melden|kontaktieren|auf sie zu)|in der regel|talent-?(pool|community|netzwerk)
  - (re)?contacter(ons|a)|reviendr\w+|prendr(ons|a) contact|generalement

confirmation:
  - (received|got|receipt of) your (\w+ )?(application|cv|resume|documents|submission)|application (received|submitted|sent|confirmation|complete)
  - (application|cv|resume) .{0,90}(been|was|is) (\w+ )?(received|submitted|sent|forwarded|viewed|under review|being (reviewed|considered)|in review|with us)|application .{0,50}(arrived|reached us|landed)
  - (thanks|thank you) (\w+ ){0,3}for (applying|your (\w+ )?application|submitting|(taking the time|your interest) .{0,60}apply)|you('ve| have)? (successfully )?applied (for|to)
  - (will|'ll|currently|now|are) (\w+ ){0,2}review\w* (your|it|all|each|every)
  - (bewerbung|\w*unterlagen|dossier) .{0,100}(erhalten|eingegangen|angekommen|eingetroffen|ubermittelt|gesendet|versendet|verschickt|weitergeleitet|gelandet|erreicht)
  - eingangsbestatigung|bewerbungseingang|(eingang|erhalt|empfang) (ihrer|deiner|ihres|der) \w+|(dank|danke|danken|bedanken) .{0,30}(ihre|deine|die) \w*bewerbung\w*|(sich|dich) .{0,70}beworben
  - (prufen|sichten|schauen) .{0,50}(\w*unterlagen|bewerbung|dossier)|(\w*unterlagen|bewerbung|dossier) .{0,50}(prufen|gepruft|sichten)
  - (bien )?recu (votre|ta|ton) (candidature|dossier|cv|postulation)|accus\w+ (de |bonne )?reception|(bonne )?reception de (votre|ta)|confirmation de (votre )?(candidature|postulation)
  - (candidature|dossier|postulation) .{0,100}(recue?|enregistree?|envoyee?|transmise?|parvenue?|pris\w? en compte|en cours d'\w+)
  - (merci|remercions) .{0,40}(candidature|postul\w+)|(etudier|examiner|analyser)\w* .{0,30}(candidature|dossier)
  - candidatura .{0,40}(enviada|recebida|inviata|ricevuta)|(recibido|recebemos|ricevuto|enviado|envio) (tu|su|sua|a sua|la tua) (candidatura|solicitud)

unfinished:
  - (complete|finish|continue) your application|application is (incomplete|not complete)|bewerbung .{0,30}(abschliessen|fortsetzen)|(finalis|termin)\w+ votre candidature
# The user's own application, as it lies in the Sent folder or comes back as a copy.
own_letter:
  - i am (writing to apply|applying)|i would like to apply|my application|bewerbe (ich )?mich|meine \w*bewerbung\w*|ma candidature|je (me permets de )?postule\w?

# Where the quoted earlier mail begins.
quoted:
  - (on|am|le) .{5,150}(wrote|schrieb.{0,100}|a ecrit) ?:$
  - -{2,} ?(original message|ursprungliche nachricht|message d'origine)
  - (from|von|de) ?:.*@
