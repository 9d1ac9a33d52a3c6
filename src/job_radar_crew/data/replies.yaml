# How employers answer an application. Patterns are matched as whole words in lower case without accents,
# within one sentence. `.{0,40}` bridges a few words.

# The mail is about an application for a job: one of the first two lists, or two hints.
your_application:
  - (your|job) (\w+ )?(application|candidacy|candidature)|(for|received|got|read) your (cv|resume)|application (status|update|received)|for applying
  - (ihre|deine)\w? (\w+[- ])?(\w*bewerbung\w*|kandidatur|\w*unterlagen|cv|lebenslauf)|bewerbung (als|nr)|(votre|ta|ton) (candidature|postulation|cv|offre de services?)|(sua|tu|su|tua) candidatura
application:
  - (your|for the|recent|job) (\w+ )?(application|candidacy|candidature)|appl(ying|ied|y) (for|to|at|with)|(for|to) apply(ing)?|applicants?|candidate
  - (hiring|recruit\w+|selection) (process|team|manager)|talent (acquisition|team)|recruiter|shortlist\w+|for (an? )?(\w+ )?interview|interviewing|(your|job) (\w+ )?interview
  - (the|this|for) .{0,50}(position|role|vacancy|opening)|interview (invitation|request|confirmation)|invitation:.{0,30}interview
  - (?!wettbewerb|bewerbungs(foto|bild|mappe|train|coach|tipp))\w*bewerb\w*|beworben|kandid\w*|(die|der|diese\w?|ausgeschriebene\w?) (stelle|position|vakanz)|vorstellungs\w+|auswahl(verfahren|prozess)
  - recruiting|personalabteilung|probe(tag|arbeit\w*)|schnuppertag|(ihr|dein) (\w+ )?interview
  - candidat(ures?|s?)|postul\w+|(le|ce|au|du) poste|^poste d|recrut\w+|entretien d'embauche|offres? de services?|solicitud de empleo
application_hint:
  - your (cv|resume|profile|background|qualifications|documents|experience)|interviews?|your interest in|join\w* (us|our team)|careers?|job|role|position|candidates
  - dossier|\w*unterlagen|lebenslauf|(ihr|dein)\w* profil|kennen ?lernen|\w*gesprach|stelle|position
  - (votre|ton) (cv|profil|parcours)|entretien|entrevue|(?<!de )poste|equipe|ressources humaines

# Other things that people apply for, are refused and are invited to.
not_a_job:
  - loan|mortgage|(credit|gold|the) card|banking|passwords?|granted access|election|visa application|passport|tenancy|rental application|apartment|scholarship|planning permission
  - grant application|manuscript|(your|the) order|refund|insurance claim|membership application|podcast|research study|user research|customer|voucher|our founder
  - \w*wohnung\w*|\w*kredit(antrag|karte)?|hypothek\w*|stipendi\w+|bestellung|mietvertrag|studienplatz|kita-?platz|\w*besichtigung|\w*kurs|steuer\w+|antrag
  - appartement|logement|pret (immobilier|personnel)|bourse d'etudes|votre commande|votre (vehicule|voiture|chaudiere)|remboursement|impots
job:
  - position|role|vacancy|job|hiring|recruit\w*|career\w*|talent|stelle\w*|vakanz|bewerbung als|karriere|poste|emploi|recrutement

we: [we|our|wir|uns|unser\w*|nous|notre]
private:
  - how (did|was) (the|your)|good luck (with|for|at) (the|your) interview|dinner|lunch|birthday|a (beer|drink)|fingers crossed|mum|dad
  - wie (war|lief)|daumen|abendessen|geburtstag|ein bier|mama|papa|comment s'est passe|bisous?|apero|anniversaire

advertising:
  - webinar\w*|webinaire|masterclass|bootcamp|e-?book|newsletter|tips|\w*tipps|astuces|conseils|ratgeber|cheat sheet|get a free|our experts|members|(job|career) fair|\w*messe|salon|forum|gratuite?|unsubscribe|coach|kostenlos\w*
  - (our|this|online|free|the) course|enrol\w*|(online-?|unser\w* |diese\w* |\w+s)kurs\w*|(notre|cette) formation|atelier|workshop
  - coaching|\w*training|mock interview|how to|so (gelingt|klappt|uberzeug\w+|meister\w+)|comment (reussir|bien|repondre)
  - \d+ ?% (off|rabatt|de reduction)|discount|gutschein|sign up|register now|jetzt anmelden|inscrivez-vous|free trial|premium
  - (complete|update) your profile|profil (vervollstandigen|aktualisieren)|completez votre profil|jetzt hochladen|upload your

# From here to the end of the sentence, nothing has happened yet.
condition:
  - if|should (you|we|your|there|the)|in (the )?(case|event)|unless|whether|once we|when we have
  - falls|sofern|sollten?|solltest|wenn|im falle?|ob|sobald|bei (interesse|eignung|positive\w+)|andernfalls|ansonsten|gegebenenfalls|ggf
  - si(?! (bien|vite))|s'il(?! (vous|te) plait)|sans (reponse|nouvelles?|retour)|dans le cas|dans l'(hypothese|affirmative|eventualite)|en cas d\w*|au cas ou|le cas echeant|a defaut|passe ce delai|en l'absence
# These only look like conditions.
politeness:
  - even if|(auch|selbst) wenn|meme si|(let (me|us) know|confirm) (if|whether)|mit,? ob|(dire|indiquer|confirmer) si
  - if (you('re| are) (still )?(interested|available)|(that|this|it) (works|suits))|(wenn|falls|ob) (es |das )?(ihnen|dir)
  - si (cela|ca) (vous|te)|si vous etes (toujours )?(interesse|disponible)e?|wenn (sie|du) (noch |weiterhin )?interess\w+
# These make the whole sentence a possibility.
possibility:
  - (may|might) (be |then )?(invite|contact|reach|schedule|not)\w*|only (those|shortlisted|selected|successful)|(shortlisted|selected|successful|unsuccessful) (candidates|applicants)
  - (possible|potential) interview|eventuell\w*|moglichen? \w*gesprach|eventuel\w*|seuls? les|candidats (retenus|selectionnes|preselectionnes)
  - (cannot|can't|unable to|not able to) (respond|reply|answer|provide|give|offer (individual|personal|detailed))
  - (with|to) (everyone|everybody|every (applicant|candidate)|all (applicants|candidates))|nicht (alle|jede)\w?|(a|de) (chaque|tous les|toutes les) candidat\w+
  - noch (nicht|kein\w*)|not yet|pas encore|no decision|keine absage|not a rejection
  - (per|by|par) (post|e-?mail|mail|courrier) .{0,40}(nicht|not|pas)

rejection:
  - (not|\w+n't|unable to|no longer) (to |be |able to |going to )*(mov(e|ing)|go(ing)?|proceed(ing)?|progress(ing)?|continu(e|ing)|advanc(e|ing)) (\w+ ){0,2}(forward|further|ahead|with|you|your|to the next|at this)
  - (won't|cannot|can't) (be )?(mov|proceed|progress|advanc|continu|pursu)\w+|not (to |be )+(proceed|progress|pursu)\w*
  - (not|unable to|won't|cannot|can't) (to |be |able to )*(tak(e|ing) (you|your \w+|it|this|things) (any )?(further|forward|to the next)|offer(ing)? you|consider(ing)? (you|your)|invit(e|ing) you|extend(ing)? (you )?an offer|shortlist)
  - (forward|ahead|proceed\w*|continue|pursu\w+|go|gone|progress\w*) (with )?(an)?other (candidate|applicant)s?
  - (chosen|chose|selected|hired|appointed|offered .{0,30}to|with|to) (another|a different|other) (candidate|applicant|person)s?|(hired|chosen|to|with) someone (else|who\w*)
  - (candidate|applicant|profile)s? .{0,60}(more (closely|fully|directly)|closer|better (match|fit|suit|align|meet)\w*|stronger)
  - (not|\w+n't) (been |be )?(selected|successful|shortlisted|chosen|retained)|(was|been|were) (unsuccessful|rejected|declined)|unsuccessful on this
  - (position|role|vacancy|post|opening|job) (has|was|is|had) (now |since |already |just )*(been )?(filled|cancelled|withdrawn|closed)|(have|'ve) (now |already |since )?filled
  - regret to (inform|tell|advise|let)|no longer (under consideration|being considered)|(a )?different direction|decided (to pass|against)
  - (not|\w+n't) (quite )?((the right|a good|a strong|the best|a) (fit|match)|right(?! (away|now)))|did(n't| not) make (it|the (short|cut|final)\w*)
  - absage(?!n)|(ihnen|dir) .{0,60}absagen|(nicht|nicht mehr) (\w+ ){0,6}(berucksichtig\w+|weiter ?(zu)?verfolg\w+)|keine berucksichtigung|mit (einer|einem) (\w+ ){1,2}(besetzen|besetzt)
  - (fur|auf|mit) (eine\w? )?andere\w? (\w+ )?(\w*bewerb|kandidat|person|profil)\w*|anderweitig (besetzt|vergeben|entschieden|zu besetzen)
  - (bereits|in der zwischenzeit|inzwischen|mittlerweile|zwischenzeitlich|intern) (\w+ )?(besetzt|besetzen konnen|vergeben)|nicht (\w+ ){0,4}(engere\w?|engste\w?) (aus)?wahl
  - keine\w? (\w+ )?(positive\w?|gunstige\w?|bessere\w?) (bescheid|nachricht\w*|antwort|ruckmeldung)|keine zusage|negative\w? (bescheid|entscheid)
  - (andere|\w*bewerb|kandidat|dossier)\w*.{0,100}(noch )?(besser|genauer|naher|starker|eher) .{0,50}(entsprech|entsprich|entsprach|pass|erfull)\w+
  - (andere|\w*bewerb|kandidat|dossier)\w* .{0,40}(entsprech|entsprach|passen|passten|erfull)\w* .{0,60}(besser|genauer|naher|starker)
  - nicht (\w+ ){0,5}(nachste\w? (runde|schritt)|weiter ?(zu)?(fuhren|machen|gehen)|fort(zu)?(setzen|fuhren)|einladen|einzuladen|geklappt|gereicht)
  - keine (\w+ )?(stelle|position|vakanz|angebot) (\w+ ){0,2}(anbieten|machen|unterbreiten)|gegen (ihre|deine) bewerbung|nicht (mehr )?(besetzt|zu besetzen|besetzen)
  - (pas|pas pouvoir|impossibilite de|mesure de) (y |lui |vous )?(donner|reserver|donne|apporter) (une |de )?(suite|reponse (favorable|positive))|ne (pouvons|pourrons|pouvoir) (\w+ )?(donner|retenir|reserver)
  - (pas|n'a pu) (\w+ ){0,3}(retenue?|retenir|selectionnee?|poursuivre|poursuivrons|aller plus loin)|(suite|reponse) (negative|defavorable)|(le|au) regret de
  - (une?|d') ?autres? (candidat\w*|profils?|personne|dossiers?)|(ete|est|desormais|deja) (\w+ )?(pourvu|repourvu|attribue)|ne (correspond|repond)\w* pas (\w+ )?(a|aux?)(?! ce(t|tte)? )|pas (\w+ )?plus loin|pas possible de (vous (engager|proposer|offrir)|donner|retenir)

interview:
  - invit(e|ing|ed) (you )?(\w+ ){0,3}(to|for) .{0,50}(interview|call|conversation|meeting|chat|assessment|round|discussion|meet|trial day)
  - (schedule|arrange|set up|book|organi[sz]e|pick|choose|find) .{0,40}(interview|call|conversation|chat|screen\w*|time|slot|meeting)
  - (like|love|keen|want|happy|delighted|excited) to (meet|speak|talk|chat|interview|get to know)|(selected|shortlisted) for (an? )?interview|interview (invitation|request|confirmation|scheduled)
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
  - (will|'ll) (then )?(contact|be in touch|reach out|get back|get in touch|let you know)|(typically|usually|normally)|our process|(are|is) (planned|expected)
  - melden (wir )?uns|(werden|kommen) (wir )?.{0,50}(melden|kontaktieren|auf sie zu)|in der regel|voraussichtlich|passende\w? (kandid|bewerb)\w+|geeignete\w?|talent-?(pool|community|netzwerk)
  - (re)?contacter(ons|a)|reviendr\w+|prendr(ons|a) contact|generalement
# Nor is a talk that is over, a deadline, or an offer to answer questions.
no_appointment:
  - (thanks?|thank you|dank\w*|merci(?! de (vous|bien|nous|choisir|confirmer))|remerci\w+) .{0,50}(call|interview|meeting|chat|coming|\w*gesprach|besuch|entretien|echange)(?!.*(invit|einlad|laden|propos|next|nachst))
  - (was|been) (\w+ ){1,2}(speaking|talking|meeting|to (speak|talk|meet))|feedback
  - holidays?|out of (the )?office|\w*ferien|urlaub|abwesend|conges?|vacances|(mo|mon|monday|montag|lun|lundi)\.? ?(-|bis|to|au) ?(fr|ven)\w*
  - closing date|deadline|\w*frist|date limite|(any|have|with) questions|(bei|fur) \w*fragen|toute question|^(date|sent|datum|gesendet|envoye)(?= ?[:])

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

# Wordings are endless, so each kind also has hints. Each counts once, and three points decide.
rejection_hints:
  - points: 2
    any:
      - unfortunately|regret\w*|sadly|sorry|afraid|disappoint\w+|leider|bedauer\w+|leid|malheureusement|helas|navres?
      - desoles?|enttausch\w+|deception
  - points: 2
    any:
      - (success|luck|best|well) .{0,20}(search|future|career|endeavou?rs|hunt)
      - wish you (all the best|the best|well|every|success)|(wunschen|wunsche) .{0,70}(alles gute|erfolg)
      - (succes|reussite|chance|meilleur) .{0,40}(recherches?|avenir|suite|projets|carriere)|bonne continuation|voeux
      - souhait\w+ .{0,20}(succes|reussite)
  - points: 2
    any:
      - (other|another|different|preferred|internal) (\w+ )?(candidate|applicant|profile|person)s?
      - someone (else|with|who)|(andere\w?|interne\w?) (\w+ )?(\w*bewerb|kandid|person|profil|dossier)\w*
      - mitbewerb\w+|jemand\w* ander\w+|autres? (candidat\w*|profils?|personne)|(retenu|choisi|privilegie) (une?|des)
  - points: 2
    any:
      - (closer|better|stronger) (fit|match|align\w*|suit\w*)|more (closely|relevant|experience|suit\w+)
      - (noch )?(besser|naher|genauer) (zu|an|auf|pass\w+|entspr\w+)|mehr \w*erfahrung
      - plus (proches?|en adequation|experimente\w*)|(mieux|davantage) (a|au|aux|en)
  - points: 2
    any:
      - (not|\w+n't|cannot|unable|won't|can't|no longer) .{0,50}(offer|forward|further|proceed|progress|continue|next (stage|round|step)|match|fit|meet (the|our)|successful|vacanc|opening|suitable|qualif|good news)\w*
      - (nicht|keine?\w?) .{0,70}(anbieten|angebot|zusage|uberzeug|weiter(?!e)|entspr|gefallen|vakanz|passend|moglich|wahl|einstell|passt|erfolgreich)\w*
      - (ne|n') ?.{0,20}(pas|plus|aucun\w?) .{0,30}(suite|favorabl|reten|correspond|poursuiv|propos|offrir|repond|vacant|disponible|mesure|possib)\w*
  - points: 2
    any:
      - no reflection|not a reflection|(nicht|keine?\w?) .{0,30}(wertung|werturteil|personlich|entmutigen)
      - en (rien|cause) .{0,30}(qualit|competence|valeur)\w*|apply again|(wieder|erneut) .{0,20}bewerb\w*
      - zu unserer entlastung
  - points: 1
    any:
      - decided|decision|chosen|entschied\w*|entscheid\w*|entschlossen|decide|choix
  - points: 1
    any:
      - after (careful|much|review\w*|consider\w+)|carefully (considered|reviewed)
      - nach (sorgfaltiger|eingehender|reiflicher|grundlicher|intensiver)
      - apres (un |une |avoir )?(examen|etud|analys|reflexion)\w*
  - points: 1
    any:
      - (although|while|despite|however)|at this (time|stage|point)|on this occasion|this time|obwohl|trotz\w*
      - dennoch|jedoch|diesmal|dieses mal|mitteilen|malgre|cependant|toutefois|neanmoins|cette fois
interview_hints:
  - points: 1
    any:
      - interview|\w*call|intro|ring|phone|passer|venir|chat|conversation|begrussen|visit|meeting|meet (you|with|up|our|the team)|speak|talk|zoom|teams|\w*gesprach\w*|\w*interview|telefon\w*
      - kennen ?(zu)?lernen|treffen|austausch|vorbei\w*|entretien|entretenir|entrevue|echanger?|rencontrer?|appel
      - visio\w*|telephon\w+
  - points: 2
    any:
      - calendly|calendar|good time|availab\w+|slots?|(which|what|whichever|these|a) (\w+ ){0,2}(times?|days?|dates?)
      - suits? you|works? for you|(?!de)\w*termin(e|en|s|vorschl\w+|kalender)?|kalender|verfugbar\w*|erreichbar|wann|zeitfenster|disponib\w+
      - creneaux?|conviendr\w+|convient|agenda|quand|quel (jour|moment)
  - points: 2
    any:
      - (mon|tues|wednes|thurs|fri)day|tomorrow|next week|nachste\w? woche|semaine prochaine|\d{1,2}(:\d\d| ?[ap]m| uhr|h\d{0,2})|montag|dienstag|mittwoch
      - donnerstag|freitag|morgen|lundi|mardi|mercredi|jeudi|vendredi|demain
  - points: 1
    any:
      - congratulations|good news|great news|impressed|stood out|angesprochen|gefallt|liked|shortlisted|next (step|stage|round)|uberzeugt|gefallen
      - neugierig|interesse geweckt|nachste\w? (runde|schritt)|retenu (toute )?notre attention|bonne nouvelle
      - prochaine etape
  - points: 1
    any:
      - look\w* forward to (meeting|speaking|seeing)|see you|erwarten (wir )?(sie|dich)|freuen uns (auf|darauf)
      - (vous|t') ?attendons|(plaisir|rejouissons) de vous
  - points: 1
    any: ['\w+ ?\?']
confirmation_hints:
  - points: 1
    any:
      - thanks?|appreciate|glad|thrilled|toll|super|dank\w*|bedanken|freuen|freut|schon, dass|merci|remerci\w+
  - points: 2
    any:
      - receiv\w+|acknowledg\w+|bonne note|confirm\w*|bestatig\w+|submit\w+|arrived|is in|registered|erhalt\w*|erfasst|eingang|eingereicht|ist da|registriert|recue?
      - reception|enregistr\w+|transmise?
  - points: 2
    any:
      - review\w*|look\w* (at|through|over)|(go|goes|going) through|assess\w*|screen\w*|evaluat\w+|pruf\w+|gepruft
      - sicht\w+|bearbeit\w+|schauen|ansehen|etud\w+|examin\w+|analys[eo]\w*|trait\w+
  - points: 2
    any:
      - hear (back )?from us|be in touch|get back to|(will|'ll) (contact|reach out|let you know)|patience|shortly
      - geduld|melden|bescheid|informieren|respond|revien\w+|informee?|(horen|horst) .{0,20}von uns|in kurze|reviendr\w+|recontact\w+|meilleurs delais|prochainement
  - points: 1
    any:
      - successfully|erfolgreich|avec succes|automat\w+
receipt: [received|got your|submitted|sent|\w*eingang\w*|eingegangen|erhalten|reception|recue?]
# The decision is still to come.
pending:
  - (will|'ll|currently|now|being|still|shall) (\w+ ){0,2}(review|consider|assess|look|read|work)\w*|under review|hear (back )?from us|(get back to|be in touch with|contact|update) you (soon|shortly|as|with|in|by|once)
  - (werden|wird) .{0,60}(pruf|gepruft|sicht|informier|bearbeit)\w*|prufen|melden (wir )?uns|um (etwas |ein wenig )?geduld|(horen|horst) .{0,20}von uns
  - (allons|va|sera|vont) (\w+ ){0,2}(etud|examin|analys|trait|transm)\w+|(etudier|examiner|reviendr|contacter|recontacter)ons|meilleurs delais|en cours d\w*
# What an employer regrets without rejecting anybody.
delay:
  - delay\w*|longer|wait\w*|ill|sick|reschedul\w+|postpon\w+|holidays?|feedback|rucksend\w+|zurucksenden|reisekosten|expenses|verzoger\w+|langer|dauer\w*|gedauert|geduld|krank|verschieben|ferien|retard|delais?|reporter|malade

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
