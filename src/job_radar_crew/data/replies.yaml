# How employers answer an application. Patterns are matched as whole words in lower case without accents,
# within one sentence. `.{0,40}` bridges a few words.

# The mail is about an application for a job: one of the first two lists, or two hints.
your_application:
  - (your|job) (\w+ )?(application|candidacy|candidature)|(for|received|got|read) your (cv|resume)|application (status|update|received)|for applying|(liked|saw|seen|over) your (cv|resume)|your interest in .{0,40}(role|position|post|vacancy|opening)|(venez de|avez) postuler?|you('ve| have)? (recently |successfully )?applied|you('ve| have) been shortlisted|your (first|second|final|recent) interview|(following|after) your interviews?|(dich|sich) .{0,50}(bewirbst|beworben)|the application (that )?you|(ihr|dein) (dossier|interesse an .{0,40}(stelle|position|mitarbeit))|^(\w+( reply)?[:] ?)*application (for|-|–)
  - (ihr|dein)\w{0,2} (\w+[- ])?(\w*bewerbung\w*|kandidatur|\w*unterlagen|cv|lebenslauf)|bewerbung (als|nr)|^(\w+[:] ?)*(bewerbung|candidature|postulation)(?!\?)|(votre|ta|ton) (candidature|postulation|cv|offre de services?)|(sua|tu|su|tua) candidatura
application:
  - (your|for the|recent|job) (\w+ )?(application|candidacy|candidature)|appl(ying|ied|y) (for|to|at|with)|(for|to) apply(ing)?|applicants?|candidate
  - (hiring|recruit\w+|selection) (process|team|manager)|talent (acquisition|team)|recruiter|shortlist\w+|for (an? )?(\w+ )?interview|interviewing|(your|job) (\w+ )?interview
  - (the|this|for) .{0,50}(position|role|vacancy|opening)|interview (invitation|request|confirmation)|invitation:.{0,30}interview
  - (?!wettbewerb|bewerbungs(foto|bild|mappe|train|coach|tipp))\w*bewerb\w*|beworben|kandid\w*|(die|der|diese\w?|ausgeschriebene\w?) (stelle|position|vakanz)|vorstellungs\w+|auswahl(verfahren|prozess)
  - recruiting|personalabteilung|probe(tag|arbeit\w*)|schnuppertag|(ihr|dein) (\w+ )?interview
  - candidat(ures?|s?)|postul\w+|(le|ce|au|du) poste|^poste d|recrut\w+|entretien d'embauche|offres? de services?|solicitud de empleo
  - (second|final|next|first)[- ](round|stage)|requisition|(zweit|erst)gesprach|vor(auswahl|selektion)|stellensuche|(second|deuxieme|premier|dernier) entretien|preselection\w*|(final|first|second|video|phone) interview|trial shift|onsite interview|phone screen|take-home|re[:] .{0,40}(vacancy|job|post)|the job|my application
application_hint:
  - interview\w+|(the|your) (cv|applications?)|(le|ton) cv|offre (spontanee|d'emploi)|(votre|nos) (offre|echanges?)|profil|profile|finalist\w*|eingestellt|anstellung|hire|vacanc\w+|gesell\w+|your (form|materials)|(votre|ton) (dossier|book|lettre)|(ihre|deine) mappe|embauch\w+|notre rencontre|mitarbeit|(same|interview) panel|portfolio|take-?home|(coding|technical|written) (task|test|challenge|exercise)|case study|referees|references|notice period|salary expectations?|cover letter|people (&|and) culture|people team|resourcing|trial (day|shift)|assessment|trainee\w*|apprentice\w*|internship
  - arbeitsproben?|(arbeits)?zeugnis\w*|anschreiben|gehaltsvorstellung\w*|kundigungsfrist|\w*stelle|besetz\w+|ausbildung\w*|praktikum|hospit(ation|ieren)|schnupper\w+|probe(aufgabe|schicht)|personal\w*|berufsweg|beruflich\w*
  - cas pratique|(ton|votre|le) test|test technique|lettre de motivation|pretentions|preavis|stage|alternance|cdi|cdd|(journee|jour) d'essai|bonne continuation|rh|diplomes
  - (the|our) panel|the team|applications|^application|hiring|(attending|after) the interview|outcome|zusammenarbeit|(das|unser) team|coming in|the search|candidacy|hr|jury|(deine|ihre)\w? (\w*suche|\w*weg|zukunft)|(vos|tes) recherches|plein succes|(zweite|nachste)\w? runde|erste\w? call|process
  - your (cv|resume|profile|background|qualifications|documents|experience)|interviews?|your interest in|join\w* (us|our team)|careers?|job|role|position|candidates
  - dossier|\w*unterlagen|lebenslauf|(ihr|dein)\w* profil|kennen ?lernen|\w*gesprach|stelle|position
  - (votre|ton) (cv|profil|parcours)|entretien|entrevue|(?<!de )poste|equipe|ressources humaines

recruiting_sender:
  - \b(hr|rh|careers?|karriere|personal\w*|people|talent\w*|hiring|recrui?t\w+|bewerb\w+|candidat\w+)\b
  - greenhouse|lever\.co|workday|ashby|smartrecruiters|successfactors|teamtailor|personio|softgarden|umantis|icims|taleo|workable|recruitee

before_title: ['(application|applying|applied|interview) (for|to|as)|as (our|an?)|als|poste d\w?|en tant que']
somebody: ['(your|our|my|ihre?\w?|deine?\w?|unser\w*|votre|notre|ton) \w+']

# Other things that people apply for, are refused and are invited to.
not_a_job:
  - loan|mortgage|(credit|gold|the) card|banking|passwords?|granted access|election|visa application|titre de sejour|passeport|prefecture|passport|tenancy|rental application|apartment|scholarship|planning permission
  - grant application|manuscript|(your|the) order|refund|insurance claim|membership application|podcast|research study|user research|customer|voucher|our founder|admissions?|overdraft|landlord|lettings|tenants?|flats?|insurance|vermieter\w*|miet\w+|locataires?|permit|(savings|bank) account|universal credit|benefits? (application|claim)|ticket|your (table|booking|trip)
  - \w*wohnung\w*|\w*kredit(antrag|karte)?|hypothek\w*|stipendi\w+|bestellung|mietvertrag|studienplatz|kita-?platz|\w*besichtigung|\w*kurs|steuer\w+|antrag
  - appartement|logement|pret (immobilier|personnel)|bourse d'etudes|votre commande|votre (vehicule|voiture|chaudiere)|impots|votre (carte|colis|compte|abonnement)|votre enfant|livraison|eltern\w*|(ihre?|euer|eure) (tochter|sohn|kind)|your (child|son|daughter|parcel|account|subscription)|(ihr|ihre) (paket|sendung|konto|rechnung)|zahnarzt\w*|dentist|boiler|schaden(s?(meldung|fall|nummer))?|(handy|miet|strom)vertrag|elections?|demande de pret|epargne
  - property|deposit|the owner|viewing|your claim|funding|fund your|course director|undergraduate|degree programme|your proposal|gift card|participants|technician will|your prescription|patient portal|your appointment with dr
  - eigentumer\w*|selbstauskunft|interessenten|zulassung|\w*semester|immatrikul\w+|krankenkasse|\w*versicherung(snummer|sschein)|werkstatttermin|vorstandssitzung|forderung|ihr anspruch
  - dossier de location|proprietaire|bail|caisse maladie|sinistre|mutuelle|demande d'aide|allocations?|commission pedagogique|ordonnance
job:
  - (?<!die )position|role|vacancy|job|hiring|recruit\w*|career\w*|talent|shortlist\w*|the (above )?post|panel|your cv|lebenslauf|vorstellungs\w+|stelle\w*|vakanz|bewerbung als|karriere|poste|emploi|recrutement

other_subject: ['(your|the) data|(ihre|deine)\w? daten|vos donnees|planning application|(eltern|beratungs|mitarbeiter|kunden|verkaufs|jahres)gesprach\w*|entretien (annuel|de conseil)|(user|exit|research) interview|verify|(confirm|activate) your (e-?mail|account)|(security|verification) code|talent community|e-?mail-?adresse|(konto|account) aktivieren|(activez|confirmez) votre (compte|adresse)|\d+ (\w+ )?(jobs|stellen|offres)|survey|umfrage|passwor[dt]|\w*versammlung']

# Somebody writes who was not asked: a recruiter, a job board, a salesman.
unasked:
  - (came|come|stumbled) (across|upon) your|(found|spotted|noticed) your (profile|cv|details)|(client of (mine|ours)|one of (my|our) clients)|(are|would) you (be )?open to|not (currently )?looking|reply stop|job alerts?|saved search|new jobs (for|in)
  - auf (ihr|dein) (\w+[- ])?profil (\w+ ){0,3}(gestossen|aufmerksam)|(ihr|dein) profil (auf|bei) \w+|(offen|bereit) fur (eine?n? )?(neue|wechsel)\w*|wechsel(bereit|willig|gedanke)\w*|suchauftrag|such-?abo|job-?(alarm|agent|mail|abo)|neue (jobs|stellen)
  - tombee? sur (votre|ton)|(decouvert|repere|trouve|vu) (votre|ton) (profil|cv) (sur|dans)|(l'un|un) de (mes|nos) clients|a l'ecoute (du marche|d'opportunites|de nouvelles)|alerte emploi|nouvelles offres
  - out of (the )?office(?= (until|from|till))|abwesenheitsnotiz
  - your (background|profile|experience) (\w+ )?caught|your name came up|mind the approach|reaching out (because|about an?)|(i'm|i am) (currently )?(hiring|recruiting|retained|working with an?)|on our database|edit (this|your) alert|(this|next) (week's )?issue|read online
  - (sie wurden|wurden sie) mir empfohlen|profil ist mir (\w+ )?aufgefallen|unverbindlich|vertrauliche anfrage|suche gespeichert|dieser ausgabe|je me permets de vous contacter|je (mene une recherche|recrute (actuellement )?(une?|pour))|cooptation|cette alerte|lire en ligne
  - podcast|chasseu\w+ de tetes?|headhunter|auf (ihren|deinen) \w+ gestossen|nous ne nous connaissons pas|(on|auf|sur|uber|via) (linkedin|xing)|benefits? (plan|enrol\w*)|(dental|health|pension) plan|payslip|timesheet|1:1|(for|fur|pour) (a|einen|un) (client|kunden|mandanten)|(eines|meines) (mandanten|kunden)|kunden von mir|agentur fur arbeit|france travail|pole emploi|jobcent(er|re)|work coach|arbeitsbemuhungen
applied: ['(your|ihre|deine|votre|ta) (\w+ )?(application|\w*bewerbung|candidature|postulation)|you (\w+ )?applied|for applying|beworben|postule']

we: [on a|on va|on aimerait|we|our|wir|uns|unser\w*|nous|notre]
private:
  - how (did|was) (the|your)|good luck (with|for|at) (the|your) interview|dinner|love, \w+|my love|birthday|a (beer|drink)|fingers crossed|mum|dad|xx+|druck dich|hdl|hab dich lieb|love you|miss you|hugs|je t'embrasse|bises|kuss\w*
  - wie (war|lief)|(ich )?drucke? .{0,12}daumen|abendessen|geburtstag|ein bier|mama|papa|schatz|ma cherie|comment s'est passe|bisous?|apero|anniversaire

advertising:
  - webinar\w*|webinaire|masterclass|bootcamp|e-?book|newsletter|tips|\w*tipps|astuces|conseils|ratgeber|cheat sheet|get a free|our experts|members|(job|career) fair|\w*messe|salon|forum|gratuite?|unsubscribe|manage preferences|coach|kostenlos\w*
  - (our|this|online|free|the) course|enrol\w*|(online-?|unser\w* |diese\w* |\w+s)kurs\w*|(notre|cette) formation|atelier|workshop
  - coaching|\w*training|mock interview|how to|so (gelingt|klappt|uberzeug\w+|meister\w+)|comment (reussir|bien|repondre)
  - \d+ ?% (off|rabatt|de reduction)|discount|gutschein|sign up|register now|jetzt anmelden|inscrivez-vous|free trial|premium
  - (complete|update) your profile|profil (vervollstandigen|aktualisieren)|completez votre profil|jetzt hochladen|upload your

# From here to the end of the sentence, nothing has happened yet.
condition:
  - if|should (you|we|your|there|the)|in (the )?(case|event)|unless|whether|once (we|the|a|all)|when we have|as soon as|where (there|your)|either way
  - falls|sofern|sollten?|solltest|wenn|im falle?|bei einer absage|passt alles|ob|sobald|bei (interesse|eignung|positive\w+)|andernfalls|bei (ubereinstimmung|passung)|(horen|erhalten) sie (\w+ ){0,5}(nichts|keine)|ansonsten|gegebenenfalls|ggf
  - si(?! (bien|vite))|s'il(?! (vous|te) plait)|sans (reponse|nouvelles?|retour)|dans le cas|dans l'(hypothese|affirmative|eventualite)|en cas d\w*|au cas ou|le cas echeant|a defaut|des que|faute de|sans (\w+ )?(reponse|nouvelles?|retour|contact)|passe ce delai|en l'absence|(sous|dans un delai de) \w+ (jours|semaines|mois)(?=,)
# These only look like conditions.
politeness:
  - even if|(auch|selbst) wenn|meme si|(let (me|us) know|confirm) (if|whether)|mit,? ob|(dire|indiquer|confirmer) si
  - if (you('re| are) (still )?(interested|available)|(that|this|it) (works|suits))|(wenn|falls|ob) (es |das )?(ihnen|dir)
  - (wenn|falls) (sie|du) (wollen|mogen|mochten|willst|magst|mochtest|lust)|(falls|wenn) ja|if (so|yes|possible|you (like|can|are free|have time))|si (oui|possible|(vous le souhaitez|tu veux))|si (cela|ca) (vous|te)|si vous etes (toujours )?(interesse|disponible)e?|wenn (sie|du) (noch |weiterhin )?interess\w+
# These make the whole sentence a possibility.
unreal: ['(would|''d) have (loved|liked)|wish (i|we) (had|could)|hatten? .{0,60}gerne? .{0,60}(ge\w+[tn]|begrusst)|(aurais|aurions) (aime|voulu|souhaite|prefere)']
possibility:
  - (personnes|candidat\w*|profils|dossiers) (pre)?(selectionnee?s|retenue?s)|(successful|suitable) (applicants|ones)|those (who|whose) (are|most|best|we)|(geeignete|passende|ausgewahlte)n? (kandid|bewerb)\w+
  - (may|might) (be |then )?(invite|contact|reach|schedule|not)\w*|only (those|shortlisted|selected|successful)|(shortlisted|selected|successful|unsuccessful) (candidates|applicants)|(candidates|applicants) (who|that) we|(for|with) those who|(kandid|bewerb)\w+, (die|welche) wir|vielleicht
  - (possible|potential) interview|eventuell\w*|moglichen? \w*gesprach|eventuel\w*|seuls? les|candidats (retenus|selectionnes|preselectionnes)
  - (cannot|can't|unable to|not able to) (promise|guarantee|respond|reply|answer|provide|give|offer (individual|personal|detailed))
  - (with|to) (everyone|everybody|every (applicant|candidate)|all (applicants|candidates))|nicht (alle|jede)\w?|(a|de) (chaque|tous les|toutes les) candidat\w+
  - noch (nicht|kein\w*)|not yet|pas encore|no decision|keine absage|not a rejection
  - (per|by|par) (post|e-?mail|mail|courrier) .{0,40}(nicht|not|pas)

# The signs that acts are made of: a request with a time proposes a meeting, a choice with somebody else refuses.
day:
  - (mon|tues|wednes|thurs|fri|satur)day|(mon|tue|tues|wed|thu|thur|thurs|fri)\.? \d\w*|tomorrow|(this|next|the coming) week|the \d\d?(st|nd|rd|th)
  - (montag|dienstag|mittwoch|donnerstag|freitag|samstag)\w*|(?<!guten )(?<!heute )(uber)?morgen|(diese|nachste|kommende)\w? woche|kw ?\d+
  - lundi|mardi|mercredi|jeudi|vendredi|samedi|demain|(cette|la) semaine( prochaine)?|\d\d?(\.|st|nd|rd|th|er)? {month_name}|{month_name} \d\d?(st|nd|rd|th)?|\d\d?\.\d\d?\.(\d{4}|\d\d)?|\d\d?/\d\d?(/\d+)?
hour:
  - \d\d?([:.]\d\d)? ?([ap]\.?m|uhr|h( ?\d\d)?|heures|o'clock)|\d\d?[:]\d\d|(at|um|gegen|around|half) \d\d?(\.\d\d)?(?![.%\d])|halb \w+|noon|(in the|\w+day|tomorrow) (morning|afternoon)|\w*(vor|nach)mittags?|matin(ee)?|apres-midi
deadline: ['(by|until|till|before|from|after|since|of|dated|bis|bis (zum|spatestens|einschliesslich|und mit)|spatestens|ab|ab dem|nach dem|seit|vom|avant|d''ici|jusqu''(a|au)|a partir d[ue]|apres|des|depuis) (the |le |am )?({day}(,? (den |the )?{day})?)(,? (at |um |a )?{hour})?']
meeting:
  - interview|(a|an|the|our|short|quick|\w+[- ]min\w*|video|phone|intro\w*|screening|first) ?call|(call|ring|phone|see|meet) you|chat|conversation|meeting|meet|speak|talk|discuss\w*|catch up|get to know|hear more|zoom|teams|on video|in person|on-?site|visit|coffee|screen|(next|second|final|first) (round|stage)|assessment (day|cent\w+)|trial|audition|(come|pop|drop|stop|swing) (in|by|over|round|along|and|to|down)|\w+ minutes|half an hour
  - \w*gesprach\w*|\w*interview|\w*call|kennen ?(zu)?lernen|\w*kennenlernen|treffen|sprechen|besprechen|reden|unterhalten|telefon(ieren|at|termin)|austausch\w*|vorbei\w*|vorstell\w+|vorzustellen|zu uns|bei uns begrussen|begrussen|probe(tag|arbeit\w*|schicht|lektion|kochen)|zur probe|schnupper\w+|hospit(ation|ieren)\w*|hearing|kaffee|(zweite|nachste)\w? runde|halbe stunde|minuten
  - entretiens?|entrevue|entretenir|echanger?|rencontrer?|rendez-vous|rdv|appel(er|lerai|le)?|visio\w*|discuter|parler|vive voix|(vous|te) (voir|recevoir|accueillir)|connaissance(?! de)|passer|passez|venir|venez|essai|immersion|cafe|minutes|demi-heure
request:
  - please|kindly|(can|could|would|will|do|are) you|let (me|us) know|tell (me|us)|how about|what about|(i|we)('d)? (propose|suggest)|(we|i) (can|could) (offer|do)|feel free to (book|pick|choose|grab)|(pick|choose|book|grab|select|share|send)(?= )|come|pop
  - bitten?|(konnen|konnten|wurden|hatten|haben|kommen|sagen|geben|teilen|nennen|wahlen|suchen|buchen) sie|(kannst|konntest|hattest|hast|magst) du|(such|buch|wahl|schick|sag|nenn|komm)e?|schlagen? .{0,80}vor|vorschlagen|zur auswahl|(bieten|biete) (wir |ich )?(ihnen|dir)
  - merci de|prions|prie|veuillez|(pouvez|pourriez|peux|pourrais)-(vous|tu)|(vous|te) (propose|proposer|proposons|invit\w+|laisse)|(dites|dis|indiquez|indique)-(moi|nous)|choisis(sez)?|reserve[zr]?
wish:
  - (would|'d) (\w+ ){0,2}(like|love|welcome|be (great|good|happy|glad|delighted|pleased))|keen|eager|wants?|let's|(pleased|delighted|happy|excited) to (invite|offer|confirm)|next step (is|would)
  - mochten?|wurden? .{0,90}gerne?|gerne? (wurden?|mochten?)|wollen|will (dich|sie)|lass(en sie)? uns|lust|nachste\w? schritt
  - aimer(ais|ait|ions|aient)|souhait(e|ent|ons|er(ais|ait|ions))(?! (une?|bonne|plein|de|beaucoup|le))|voudr\w+|serions|serais|envie|(propose|proposons)|plaisir (de|a)
availability:
  - availab(ility|ilities)|(you|you're|you are|be) (available|free|around)|(time ?)?slots?|windows?|(a few|some|two|three|which|what|a|best|good|convenient|suitable|preferred|these|following|another) (\w+ )?(times?|days?|dates?)(?! (to (review|read|look|go)|ago|during|for us))|calendar|calendly|when (you|would|are|suits|works)
  - (?!deter|eintritts|start)\w*termin(e|en|s|vorschl\w+|kalender)?|zeitfenster|verfugbarkeit\w*|erreichbar|wann (es|sie|du|passt|hatten|konn\w+|ich|wir)|(hatten|haben|hast|hattest) .{0,60}zeit|kalender
  - disponibilites|dispos?|(vous|tu) (\w+ )?(disponible|libre)|creneaux?|quel(le)? (jour|moment|date|heure)|horaire|agenda|un moment
suits:
  - suits?|works?|ok|okay|convenient|possible|make|do|instead|passt|passen|ginge|geht|einrichten|moglich|recht|stattdessen|convien\w+|irait|iraient|va|arrange\w*|plutot|place
attending:
  - report to|attend\w*|arrive|reception|expect(ing)? you|see you|bring|join|booked|confirmed|scheduled|moved|rescheduled|where|when
  - erwarten|empfang|erscheinen|einfinden|mitbringen|\w*termin|verschoben|verschieben|verlegen|bestatig\w+|eingetragen|sehen uns|kommen sie
  - presenter|presence|attend(ons|u|ue|s)|accueil|recue? par|munir|convoqu\w+|confirm\w+|report\w+|decal\w+|deplac\w+
# How the hiring goes for everybody, and a talk that is over.
procedure:
  - invitations|einladungen|interviews|(vorstellungs|bewerbungs|auswahl|erst)?gesprache|(les|des) entretiens|(our|the) (\w+ )?process(?= ?(:|is|has|consists|includes|looks))|processus (\w+ )?(comporte|comprend|se deroule)|typically|usually|normally|in der regel|generalement|en general
looking_back:
  - feedback|ruckmeldung (geben|mochten|wunschen)|debrief\w*|retour (plus )?detaille
chosen:
  - chos(e|en)|choice|selected|opted|appoint\w+|hired|offered|gone|went|decided|mov(e|ed|ing) (ahead|forward|on)|proceed\w*|accepted|filled|given|taken .{0,20}on|prefer\w*
  - entschied\w*|entscheidung|entscheid|wahl|gewahlt|ausgewahlt|besetz\w+|vergeben|eingestellt|vorzug|vorgezogen|zugesagt|gefunden|rennen|zuschlag|weiter(gehen|machen)
  - choix|choisi\w*|retenue?s?|opte|privilegi\w+|prefere|recrute|embauche|engage|confie|attribue|trouve|poursuivre|avancer|orient\w+|porte
somebody_else:
  - some(one|body)|(another|other|a different|an internal|a|an|one) (\w+ )?(candidate|applicant|person|individual|finalist|colleague)s?|(candidates|applicants|people|those) (who|whose|with)|others|internally|from within|in-house|elsewhere
  - jemand\w*|(andere|interne)\w? (\w+ )?(\w*bewerb|kandid|person|profil|dossier|losung)\w*|(eine|einen|einer|einem) (\w+ )?(\w*bewerber|kandidat|person|kolleg)\w*|mitbewerb\w+|anderweitig|anders|intern|eigenen reihen
  - (embauche|recrute|engage) une?|quelqu'un|(une?|d'autres|des) (autre )?(candidat(e|s|es|ure|ures)?|profils?|personne|collaborat\w+)|autres? (candidat\w*|profils?|dossiers?)|en interne
weighing: ['(will|''ll|werden|wird|allons|not yet|noch)|\w+rons|(speaking|talking|meeting|interviewing) (with|to)|(you|sie|dich|vous) (have been|are|were|wurden|avez ete|etes) \w*(selected|chosen|ausgewahlt|retenue?)']
# These look like a refusal, and are none.
no_refusal:
  - (zu-|zusage|einladung) (oder|bzw\.?) (eine )?absage|(um|bei|bei einer|nach einer|einer|zur) (\w+ ){0,2}absage|absage (oder|bzw\.?)
  - (also|still|currently) (\w+ ){0,2}other (candidates|applicants)|(aussi|egalement|encore) (\w+ ){0,2}d'autres candidat\w+|(auch|noch) (mit )?(andere|weitere)n? (kandid|bewerb)\w+
# An employer regrets these without refusing anybody.
side_matter:
  - expenses|reimburs\w+|(travel|relocation) costs?|parking|(incomplete|late|postal|paper|emailed) (\w+ )?applications|phone (enquiries|inquiries|calls)|agencies|(individual|personal|detailed) (feedback|repl\w+|respons\w+)|attachment|refreshments|feedback to|(reply|respond|answer|write) (\w+ ){0,3}(individually|personally)
  - \w*kosten|spesen|park(platz|moglich)\w*|unvollstandige?\w?|verspatete?\w?|(bewerbungen|dossiers|unterlagen) (per|in papier\w*|auf dem postweg)|papierbewerbung\w*|postalische?\w?|zuruck(ge)?(send|schick|sandt)\w*|personalvermittl\w+|anhang
  - (repondre|reponse) (\w+ )?(individuel\w+|personnel\w+)|(einzeln|individuell|personlich) (\w+ )?(be)?antwort\w+|frais|rembours\w+|stationnement|incomplete?s?|hors delai|piece jointe
called_off:
  - cancel\w*|call off|postpon\w+|(go|going) ahead|make( it)?|keep|no longer|absagen|abgesagt|ausfallen|stattfinden|einhalten|wahrnehmen|halten|klappt|geklappt|verschieben|annul\w+|maintenir|assurer|honorer|reporter|avoir lieu
appointment: ['(our|your|the|tomorrow''s|today''s) (\w+ )?(interview|meeting|call|slot|appointment)|\w*termin|(unser|das|ihr|dein) (\w+ )?\w*(gesprach|interview)|(notre|votre|le|l'') ?(entretien|rendez-vous|creneau)']
the_post: ['(the|this) (position|role|vacancy|post|job)|(die|der) (stelle|position)|(le|ce) poste|(other|another) (candidate|applicant)s?|your application|(ihre|deine) bewerbung|votre candidature']
turn: ['but|however|although|aber|jedoch|allerdings|mais|toutefois|cependant']
job_offer:
  - (pleased|delighted|happy|like|excited|thrilled) to (offer you the (\w+ ){0,4}(position|role|job|post)|(make|extend) (you )?an offer)|(your|the|an?) (offer letter|employment contract|contract of employment)
  - (freuen|gerne?|mochten) .{0,40}(ihnen|dir) die (stelle|position) .{0,40}an(zu)?bieten|arbeitsvertrag|vertragsentwurf|uns fur (sie|dich) entschieden
  - plaisir de (vous|te) (proposer|offrir) (le|ce) poste|promesse d'embauche|contrat de travail

rejection:
  - (not|\w+n't|no longer|unable to|cannot) (to |be |being |able to |going to |going |now )*(fill|recruit|hir|go(ing)? ahead with (the|this) (hire|role|recruit))\w*|(cancel+ed|withdrawn?|closed|frozen|paused|shelved|pulled|suspended|clos(e|ing)|cancel+ing) (the|this|our) (\w+ )?(position|role|vacancy|post|opening|search|requisition|recruitment)|ineligible|not eligible|not (been )?referred|not among (them|those|the)|(paused|frozen|stopped) all (hiring|recruit\w+)
  - (places|seats|spots|positions|roles|vacancies) .{0,40}(filled|taken|allocated|gone)|(no|(not|n't) (\w+ )?(have|got) (any|an?|anything)) (\w+ ){0,2}(vacanc\w+|openings?|positions?|roles?)|(stop|end|leave|part)\w* (it |things |the process |ways )?(here|there)(?! (is|are))|(job|role|position|post)('s| has| is) gone|(it's|is|be) a no|(to|will|going to) pass(?! (it|your|on your (cv|details)|this on|them|the))|not this time|(not|n't) (currently )?(hiring|recruiting|taking (anyone )?on)|nothing (suitable|available|going|to offer)|(\w+n't|not) work(ed)? out
  - (keine?\w?|nichts) .{0,50}(frei|vakanz\w*|offene\w? (stelle|position)\w*|bedarf|einsatzmoglichkeit\w*)|nichts passendes|(stelle|position|platze|ausbildungsplatze?) .{0,70}(gestrichen|eingefroren|auf eis|(schon|bereits) (weg|\w*besetzt|vergeben)|wiederbesetzt|entfallt)|(verfahren|prozess) .{0,30}(beenden|nicht weiter)|(wird|daraus) .{0,25}nichts|absage (\w+ ){0,2}(erteil|schick|send|mitteil|geb)\w+|(?<=status[:] )abgelehnt|(dir|ihnen) .{0,40}\bab(?=\W*$)|einstellungsstopp|nicht zum zug\w*
  - (s'|nous |m')?(en )?(arreter|arretons|rester|restons|tenir) (la|ici)(?! \w+e\b)|(ne|n')\w* (\w+ )?(pas|plus) (de |d')?(suite|recrut\w+|embauch\w+|poste|besoin|continuer|avancer)|(poste|recrutement|offre|embauches?) .{0,50}(gelee?s?|annulee?|suspendue?s?|supprimee?|abandonnee?|cloture|plus (a pourvoir|disponible|ouvert|vacant|d'actualite))|(places|postes) .{0,30}(pourvu|pris|attribu)\w+|declin\w+ (votre|ta)|sans suite|non retenue?|ne passer\w+ pas|s'arrete (donc )?(la|ici)|rien a (vous|te) (proposer|offrir)|n'(envisag|prevoy|recrut|embauch|cherch)\w+ (pas|plus)|(repondre|donner suite) favorablement|ne sera pas pour cette fois
  - (not|won't|cannot|can't|unable to) (be |able to )*(mak|extend)\w+ (you )?an offer|(clos|declin|reject)(e|ing|ed)? your (application|candidacy)|(hir|fill|recruit)\w+ (\w+ ){0,2}internally
  - (position|role|vacancy|opening|job) .{0,40}(no longer (available|open)|(put|placed|is) on hold)|(paused|frozen|stopped) (our )?(hiring|recruit\w+)|(focus\w*|concentrate) on other
  - (not|\w+n't) (\w+ )?(meet|match|fulfil+) .{0,30}(qualifications|requirements|criteria|our (\w+ )?needs)|(not|\w+n't) what we|not in a position to|a no from us|another (individual|candidate|person) has|(not|\w+n't) the (news|outcome|answer|result)|(end|stop) (of )?(the|our|your) (process|journey)
  - (given|gave|offered|awarded) (the|this) (job|role|position|post) to|(wahl|entscheidung) .{0,30}nicht auf (sie|dich)|(stelle|position) .{0,50}(vergeben|neu besetzt)
  - (\w*verfahren|\w*ausschreibung|rekrutierung) .{0,60}(abgebrochen|aufgehoben|zuruckgezogen|gestoppt|sistiert)|fundig geworden|mit anderen (\w+ )?weiter|(stelle|position|uns) .{0,30}jemand\w* ander\w+
  - (arreter|interrompre|stopper|clore|mettre (fin|un terme) au) (le |notre )?process\w*|pas (franchi|passe) (l'|la |le )\w+|(aucun|pas de) poste|quelqu'un d'autre|recrutement .{0,30}(suspendu|annule)
  - (not|\w+n't|unable to|no longer) (to |be |able to |going to )*(mov(e|ing)|go(ing)?|proceed(ing)?|progress(ing)?|continu(e|ing)|advanc(e|ing)) (\w+ ){0,2}(forward|further|ahead|with|you|your|to the next|at this)
  - (won't|cannot|can't) (be )?(mov|proceed|progress|advanc|continu|pursu)\w+|not (to |be )+(proceed|progress|pursu)\w*
  - (not|unable to|won't|cannot|can't) (to |be |able to )*(tak(e|ing) (you|your \w+|it|this|things) (any )?(further|forward|to the next)|offer(ing)? you|consider(ing)? (you|your)|invit(e|ing) you|extend(ing)? (you )?an offer|shortlist)
  - (forward|ahead|proceed\w*|continue|pursu\w+|go|gone|progress\w*) (with )?(an)?other (candidate|applicant)s?
  - (chosen|chose|selected|hired|appointed|offered .{0,30}to|with|to) (another|a different|other) (candidate|applicant|person|finalist)s?|continu\w+ (our|the) search|(hired|chosen|to|with) some(one|body) (else|who\w*)
  - (candidate|applicant|profile)s? .{0,60}(more (closely|fully|directly)|closer|better (match|fit|suit|align|meet)\w*|stronger)
  - (not|\w+n't) (been |be )?(selected|successful|shortlisted|chosen|retained|invited)|(was|been|were) (unsuccessful|rejected|declined)|unsuccessful on this
  - (position|role|vacancy|post|opening|job|requisition) (has|was|is|had) (now |since |already |just )*(been )?(filled|cancelled|withdrawn|closed)|(have|'ve) (now |already |since )?filled
  - regret to (inform|tell|advise|let)|no longer (under consideration|being considered)|(a )?different direction|decided (to pass|against)
  - (not|\w+n't) (quite )?((the right|a good|a strong|the best|a) (fit|match)|right(?! (away|now)))|(\w+n't|not) (make|made) (it|the (short|cut|final)\w*)
  - (ihnen|dir) .{0,60}absagen|(nicht|nicht mehr) (\w+ ){0,6}(berucksichtig\w+|weiter ?(zu)?verfolg\w+)|keine berucksichtigung|mit (einer|einem) (\w+ ){1,2}(besetzen|besetzt)
  - (fur|auf|mit) (eine\w? )?andere\w? (\w+ )?(\w*bewerb|kandidat|person|profil)\w*|anderweitig (besetzt|vergeben|entschieden|zu besetzen)
  - (bereits|in der zwischenzeit|inzwischen|mittlerweile|zwischenzeitlich|intern) (\w+ )?(besetzt|besetzen konnen|vergeben)|nicht (\w+ ){0,4}(engere\w?|engste\w?) (aus)?wahl
  - keine\w? (\w+ )?(positive\w?|gunstige\w?|bessere\w?) (bescheid|nachricht\w*|antwort|ruckmeldung)|keine zusage|negative\w? (bescheid|entscheid)
  - (andere|\w*bewerb|kandidat|dossier)\w*.{0,100}(noch )?(besser|genauer|naher|starker|eher) .{0,50}(entsprech|entsprich|entsprach|pass|erfull)\w+
  - (andere|\w*bewerb|kandidat|dossier)\w* .{0,40}(entsprech|entsprach|passen|passten|erfull)\w* .{0,60}(besser|genauer|naher|starker)
  - nicht (\w+ ){0,5}(nachste\w? (runde|schritt)|weiter ?(zu)?(fuhren|machen|gehen)|fort(zu)?(setzen|fuhren)|einladen|einzuladen|geklappt|gereicht)
  - keine (\w+ )?(stelle|position|vakanz|angebot) (\w+ ){0,2}(anbieten|machen|unterbreiten)|gegen (ihre|deine|eine) (bewerbung|zusammenarbeit|einstellung)|voraussetzungen nicht|nicht (mehr )?(vakant|besetzt|zu besetzen|besetzen)
  - (pas|pas pouvoir|impossibilite de|mesure de) (y |lui |vous )?(donner|reserver|donne|apporter) (une |de )?(suite|reponse (favorable|positive))|ne (pouvons|pourrons|pouvoir) (\w+ )?(donner|retenir|reserver)
  - (pas|n'a pu) (\w+ ){0,3}(retenue?|retenir|selectionnee?|poursuivre|poursuivrons|aller plus loin)|(suite|reponse) (negative|defavorable)|(le|au) regret de
  - (une?|d') ?autres? (candidat\w*|profils?|personne|dossiers?)|(ete|etre|est|desormais|deja) (\w+ )?(pourvu|repourvu|attribue)|ne (correspond|repond)\w* pas (\w+ )?(a|aux?)(?! ce(t|tte)? )|pas (\w+ )?plus loin|pas possible de (vous (engager|proposer|offrir)|donner|retenir)

interview:
  - (like|love|keen) to (learn|hear) more about you\w*|trial shift|(my|our) (calendly|scheduling link|calendar)|(reach|call|phone)\w* you .{0,40}call (me|us) back|(progressed|advanced|made it) to the (next|second|final)
  - (bitten|freuen|gelegenheit) .{0,90}(vorzustellen|vorstellen)|(gerne?|mochte\w?) .{0,60}(unterhalten|telefonieren|austauschen)|(rufen sie|ruf) (mich|uns) .{0,20}zuruck|(schick|nenn|send)\w* .{0,40}(zeitfenster|termine?)
  - (retenue?|selectionnee?) pour (un|une|la|l')\s?(\w+ )?(entretien|entrevue|suite|etape)|(est|ete|etes) preselectionnee?|(me|nous) rappeler|choisir un (horaire|moment)
  - (besprechung|einladung|invitation|meeting|reunion) ?[:] .{0,40}(interview|entretien|vorstellungs\w+)|round interview
  - invit(e|ing|ed) (you )?(\w+ ){0,3}(to|for) .{0,50}(interview|call|conversation|meeting|chat|assessment|round|discussion|meet|trial day)
  - (schedule|arrange|set up|book|organi[sz]e|pick|choose|find|grab|select) .{0,40}(interview|call|conversation|chat|screen\w*|time|slot|meeting|\d\d[- ]min\w*)
  - (share|send|provide|submit|suggest) .{0,30}(dates|times|availability)|(bring|have|invite) you (in|on-?site|back)|(excited|like|happy|pleased) to (move|advance|progress) (you|forward with (you|your \w+)) ?(to|for|in)
  - (like|love|keen|want|happy|delighted|excited) (you )?to (meet|speak|talk|chat|interview|get to know)|(selected|shortlisted) for (an? )?interview|(been|are) shortlisted|(asked|invited) to attend|interview (invitation|request|confirmation|scheduled)
  - invitation.{0,30}interview|(your|the) (\w+ )?interview .{0,60}(confirmed|scheduled|take place|booked|moved|set for)|confirm(ing)? (your|the|our) (\w+ )?interview
  - (are|would|will) you (be )?(available|free)|your availabilit\w+|(do|would) you have (some )?(time|\d+ minutes)|(can|could) you (come|pop) (in|by|to|and)|best (\w+ ){0,2}time to|when (you are|you're) (free|available)
  - (laden|lade) .{0,100}ein|einladen|einzuladen|einladung .{0,40}(\w*gesprach|\w*interview|kennenlernen|assessment|probe\w+|schnupper\w+)
  - (mochte\w?|wurde\w?|wollen|gerne?) .{0,70}(kennen ?(zu)?lernen|kennen(?=\W*$))|termin(vorschlag|vorschlage|bestatigung)|(folgende\w?|einen) termine? .{0,40}(vor|aus|an|vorschlagen|anbieten|vereinbaren)
  - (passt|passen|ginge|geht) (es )?(ihnen|dir)|(hatten|hattest|haben|hast) (sie|du) .{0,60}zeit|(slot|termin) aus(suchen|wahlen)?|(\w*gesprach|\w*interview) .{0,40}(findet|vereinbaren|bestatigt)|bestatigen .{0,40}(\w*gesprach\w*|termin|\w*interview)
  - (invit|convi|convoqu|propos)\w+ .{0,50}(entretien|entrevue|echange|rencontre|rendez-vous|creneaux?|journee d'essai)|(convocation|invitation).{0,20}entretien|etes (attendu|convoque|convie)e?
  - (souhait|aimer|ravi|heureu|voudr|plaisir)\w+ .{0,30}(rencontrer|echanger|faire (votre|ta) connaissance|recevoir (en|dans|le|pour)|discuter)|(vos|tes) disponibilites|(seriez|etes|serais|es)-(vous|tu) (disponible|libre)|(auriez|avez|aurais|as)-(vous|tu) (un moment|\d+ min\w*|du temps)
  - (fixer|planifier|organiser|convenir|confirm\w+|reserve\w|choisi\w+) .{0,30}(entretien|creneau|rendez-vous|appel)|entretien .{0,40}(aura lieu|est (confirme|prevu|fixe))
# A promise to write again is no invitation.
later:
  - invitations|(will|'ll) (then )?(contact|be in touch|reach out|(get|come) back|get in touch|let you know)|(typically|usually|normally)|our process|(are|is) (planned|expected)
  - (geben|gebe) .{0,40}bescheid|melden (wir )?uns|(werden|kommen) (wir )?.{0,50}(melden|kontaktieren|auf sie zu)|in der regel|voraussichtlich|passende\w? (kandid|bewerb)\w+|geeignete\w?|talent-?(pool|community|netzwerk)
  - (re)?contacter(ons|a)|reviendr\w+|prendr(ons|a) contact|generalement
# Nor is a talk that is over, a deadline, or an offer to answer questions.
no_appointment:
  - (thanks?|thank you|dank\w*|merci(?! de (vous|bien|nous|choisir|confirmer))|remerci\w+) .{0,50}(call|interview|meeting|chat|coming|\w*gesprach|besuch|entretien|echange)(?!.*(invit|einlad|laden|propos|next|nachst))
  - (was|been) (\w+ ){1,2}(speaking|talking|meeting|to (speak|talk|meet))|feedback(?! .{0,40}positive)
  - holidays?|out of (the )?office|\w*ferien|urlaub|abwesend|conges?|vacances|(mo|mon|monday|montag|lun|lundi)\.? ?(-|bis|to|au) ?(fr|ven)\w*
  - (was|been) (received|submitted)|closing date|deadline|\w*frist|date limite|(by|bis|avant|d'ici) (\w+day|\w+tag|mittwoch|\w+di)|(any|have|with) questions|(bei|fur) \w*fragen|toute question

confirmation:
  - (received|got|receipt of) your (\w+ )?(application|cv|resume|documents|submission)|application (received|submitted|sent|confirmation|complete)
  - (application|cv|resume) .{0,90}(been|was|is) (\w+ )?(received|submitted|sent|forwarded|viewed|under review|being (reviewed|considered)|in review|with us)|(application|details) .{0,50}(arrived|reached us|landed|made it to us)|applications will be (considered|reviewed)|(working|going) through (\w+ )?applications
  - (thanks|thank you) (\w+ ){0,3}for (applying|your (\w+ )?application|submitting|(taking the time|your interest) .{0,60}apply)|you('ve| have)? (successfully )?applied (for|to)
  - (will|'ll|currently|now|are) (\w+ ){0,2}review\w* (your|it|all|each|every)
  - (\w*bewerbung|\w*unterlagen|\w*dossier) .{0,100}(erhalten|eingegangen|angekommen|eingetroffen|ubermittelt|gesendet|versendet|verschickt|weitergeleitet|gelandet|erreicht)
  - (eingangs|empfangs)bestatigung|bewerbungseingang|(eingang|erhalt|empfang) (ihrer|deiner|ihres|der) \w+|(dank|danke|danken|bedanken) .{0,30}(ihre|deine|die) \w*bewerbung\w*|(sich|dich) .{0,70}beworben
  - (prufen|sichten|schauen) .{0,50}(\w*unterlagen|bewerbung|dossier)|(\w*unterlagen|bewerbung|dossier) .{0,50}(prufen|gepruft|sichten)
  - (bien )?recu (votre|ta|ton) (candidature|dossier|cv|postulation)|accus\w+ (de |bonne )?reception|(bonne )?reception de (votre|ta)|confirmation de (votre )?(candidature|postulation)
  - (candidature|dossier|postulation) .{0,100}(recue?|enregistree?|envoyee?|transmise?|parvenue?|pris\w? en compte|en cours d'\w+)
  - (merci|remercions) .{0,40}(candidature|postul\w+)|(etudier|examiner|analyser)\w* .{0,30}(candidature|dossier)
  - candidatura .{0,40}(enviada|recebida|inviata|ricevuta)|(recibido|recebemos|ricevuto|enviado|envio) (tu|su|sua|a sua|la tua) (candidatura|solicitud)

# Further general signs.
regret:
  - unfortunately|regret\w*|sadly|sorry|afraid|disappoint\w+|leider|bedauer\w+|leid|schweren herzens|malheureusement|helas|navres?
  - desoles?|enttausch\w+|deception|schade|dommage|better news|gern\w? .{0,30}(anderes|bessere)
farewell:
  - (success|luck|best|well) .{0,20}(search|future|career|endeavou?rs|hunt)
  - wish you (all the best|the best|well|every|success)|(wunschen|wunsche) .{0,70}(alles gute|erfolg)
  - (succes|reussite|chance|meilleur) .{0,40}(recherches?|avenir|suite|projets|carriere)|bonne continuation|voeux
  - souhait\w+ .{0,20}(succes|reussite)
another_person:
  - (other|another|different|preferred|internal) (\w+ )?(candidate|applicant|profile|person)s?
  - some(one|body) (else|with|who)|(andere\w?|interne\w?) (\w+ )?(\w*bewerb|kandid|person|profil|dossier)\w*
  - mitbewerb\w+|jemand\w* ander\w+|autres? (candidat\w*|profils?|personne)|(retenu|choisi|privilegie|prefere|opte pour) (une?|des)
better_fit:
  - (closer|better|stronger) (fit|match|align\w*|suit\w*)|more (closely|relevant|experience|suit\w+)
  - (noch )?(besser|naher|genauer) (zu|an|auf|pass\w+|entspr\w+)|mehr \w*erfahrung
  - plus (proches?|en adequation|experimente\w*)|(mieux|davantage) (a|au|aux|en)
not_onward:
  - (not|\w+n't|cannot|unable|won't|can't|no longer) .{0,50}(offer|forward|further|proceed|progress|continue|next (stage|round|step)|match|fit|meet (the|our)|successful|vacanc|opening|suitable|qualif|good news)\w*
  - (nicht|keine?\w?) .{0,70}(anbieten|angebot|zusage|uberzeug|weiter(?!e)|entspr|gefallen|vakanz|passend|moglich|wahl|einstell|passt|erfolgreich)\w*
  - (ne|n') ?.{0,20}(pas|plus|aucun\w?) .{0,30}(suite|favorabl|reten|correspond|poursuiv|propos|offrir|repond|vacant|disponible|mesure|possib)\w*
consolation:
  - no reflection|not a reflection|(nicht|keine?\w?) .{0,30}(wertung|werturteil|personlich|entmutigen)
  - en (rien|cause) .{0,30}(qualit|competence|valeur)\w*|apply again|(wieder|erneut) .{0,20}bewerb\w*
  - zu unserer entlastung
hard_decision:
  - (difficult|hard|tough|not an easy) (decision|choice|call)|close call|nicht leicht ?(gefallen|gemacht)|schwer ?gefallen|(choix|decision) .{0,15}(difficile|pas facile)
  - (keep|hold|retain|hang on to) (\w+ ){0,3}on (file|record)|in evidenz|conserv\w+ (votre|ton) (dossier|cv|candidature)|prochaines? (missions?|opportunites?)|(vous|tu) trouver(ez|as)|(you'll|you will) (find|land)|garde\w* (votre|ton|ta|vos|tes)|kopf nicht hangen|hope (that )?you find|future (opportunities|openings|vacancies)|keep in touch|stay in touch|restons en contact
decided:
  - concluded|decided|decision|chosen|entschied\w*|entscheid\w*|entschlossen|decide|choix
reviewed:
  - after (careful|much|review\w*|consider\w+)|(have|'ve) (now |carefully )?reviewed|haben .{0,50}gepruft|avons (etudie|examine)|carefully (considered|reviewed)
  - nach (sorgfaltiger|eingehender|reiflicher|grundlicher|intensiver)
  - apres (un |une |avoir )?(examen|etud|analys|reflexion)\w*
concession:
  - (although|while|despite|however)|at this (time|stage|point)|on this occasion|this time|obwohl|trotz\w*
  - dennoch|jedoch|diesmal|dieses mal|mitteilen|malgre|cependant|toutefois|neanmoins|cette fois
praise:
  - congratulations|good news|great news|impressed|stood out|angesprochen|gefallt|liked|shortlisted|next (step|stage|round)|uberzeugt|gefallen
  - neugierig|interesse geweckt|nachste\w? (runde|schritt)|retenu (toute )?notre attention|bonne nouvelle
  - prochaine etape
looking_forward:
  - look\w* forward to (meeting|speaking|seeing)|see you|erwarten (wir )?(sie|dich)|freuen uns (auf|darauf)
  - (vous|t') ?attendons|(plaisir|rejouissons) de vous
thanks:
  - thanks?|appreciate|glad|thrilled|toll|super|dank\w*|bedanken|freuen|freut|schon, dass|merci|remerci\w+
acknowledging:
  - receiv\w+|acknowledg\w+|bonne note|confirm\w*|bestatig\w+|submit\w+|arrived|is in|registered|erhalt\w*|erfasst|eingang|eingereicht|ist da|registriert|recue?
  - reception|enregistr\w+|transmise?
reviewing:
  - review\w*|look\w* (at|through|over)|(go|goes|going) through|assess\w*|screen\w*|evaluat\w+|pruf\w+|gepruft
  - sicht\w+|bearbeit\w+|schauen|ansehen|etud\w+|examin\w+|analys[eo]\w*|trait\w+
promise:
  - hear (back )?from us|be in touch|get back to|(will|'ll) (contact|reach out|let you know)|patience|shortly
  - geduld|melden|bescheid|informieren|respond|revien\w+|informee?|(horen|horst) .{0,20}von uns|in kurze|reviendr\w+|recontact\w+|meilleurs delais|prochainement
automatic:
  - successfully|erfolgreich|avec succes|automat\w+
pitch: ['opportunit\w+|[£€$] ?\d+|\d+ ?k|salary|package|remote|client|looking for an?|on the (market|lookout)|a move|specialise|suche (ich )?(eine\w?|aktuell|derzeit)|besetze|mandat\w*|herausforderung|wechsel|gehalt|kunden?|je (re)?cherche|a pourvoir|cvtheque|en recherche|en poste|mission|teletravail']
social: ['hiya|hey you|mate|pub|wine|cinema|party|weekend|come round|they|na|kino|wochenende|essen|kuchen|ubrigens|lg|coucou|tant pis|cine|week-end|on se voit|soiree|alors']
onward: ['forward|further|proceed\w*|progress\w*|continu\w+|advanc\w+|next (step|stage|round)|shortlist\w*|weiter\w*|fort\w*|runde|engere\w?|berucksichtig\w+|suite|poursui\w+|avancer|etape|selection|reten\w+']
ending: ['end(s|ed)?|stop\w*|clos(ed|ing)|conclu\w+|wrapped up|filled|full|complete|frozen|withdrawn|discontinued|cancel+ed|beend\w+|endet|abgeschlossen|geschlossen|besetzt|vergeben|voll|verzicht\w*|entfallt|gestrichen|termine\w*|clo(s|se|ture\w*)|arret\w+|pourvu\w*|complet|retiree?|classee?|renonc\w+|annul\w+']
lacking: ['lack\w*|enough|too|require[sd]?|requirements?|need(s|ed)?|criteria|senior|deeper|depth|fehl\w+|reicht|zu (wenig|weit|spat|verschieden)|erforderlich|voraussetz\w+|anforder\w+|manqu\w+|trop|assez|requis\w*|exig\w+|attentes|besoins?']
fitting: ['fit|match\w*|suit\w+|right|align\w*|pass(t|en|end\w*)|entspr\w+|geeignet\w*|correspond\w*|adequation|convien\w+']
still: ['still|yet|remains?|pending|currently|meanwhile|noch|weiterhin|bleibt|derzeit|aktuell|encore|toujours|reste|en cours|en attendant']
afterwards: ['then|after(wards| that)?|soon|within|shortly|days|weeks|danach|dann|anschliessend|innerhalb|innert|bald|tagen?|wochen|ensuite|puis|d''ici|sous|jours|semaines|bientot|vite']
future: ['will|\w+''ll|shall|going to|werden?|wird|\w{2,}(rons|rai|rez|ront)|sera|allons|vais|va']
past: ['was|were|had|enjoyed|ended up|in the end|finally|war|waren|hatten?|letztlich|inzwischen|gestern|etait|finalement|hier|accorde']
papers: ['applications?|cv|resume|documents?|form|details|materials|papers|portfolio|letter|\w*bewerbung\w*|\w*unterlagen|lebenslauf|dossiers?|mappe|zeugnis\w*|candidatures?|postulation|lettre|book']
reader: ['you|yours?|sie|ihnen|ihre?\w?|du|dich|dir|deine?\w?|vous|votre|vos|tu|te|ton|ta']
next_time: ['future|again|reapply|other (roles|openings|vacancies|positions|opportunities)|keep an eye|careers? (site|page)|zukunft|kunftig\w*|wieder|nochmal|erneut|andere\w? stellen|avenir|retente\w*|autres (offres|annonces|postes)|vivier|\w*pool']
not_inviting: ['(not|\w+n''t|unable|nicht|keine?\w?|pas) (\w+ ){0,5}(invit|convoqu|convi|einlad|einzulad|propos|call|schedul)\w*']
# What is done with applicants at large is not done with the reader.
in_general: ['nicht berucksichtigte\w?|unsuccessful (applica\w+|candidates)|(candidatures|dossiers) non retenue?s|and move forward with|je recrute|(yet|noch nicht|pas encore)|that means|ohne \w+ konnen']

# The lists whose signs are weighed, in each sentence and in the whole mail. After any change to this file,
# learn the weights anew: `python -m benchmarks.reply_weights`.
of_a_sentence: >-
  day hour meeting request wish availability suits attending procedure later negation chosen somebody_else side_matter
  called_off pending receipt delay judged looking_back regret farewell another_person better_fit not_onward consolation
  hard_decision decided reviewed concession praise looking_forward thanks acknowledging reviewing promise automatic
  onward ending lacking fitting still afterwards future past papers reader next_time the_post turn
bad_news: negation regret ending somebody_else another_person farewell decided consolation lacking concession next_time
of_a_mail: your_application application application_hint not_a_job job private advertising unasked we applied other_subject pitch social

receipt: [received(?! (many|a|an|so|several))|got your|submitted|sent|confirmed your|\w*eingang\w*|eingegangen|erhalten|erfasst|angekommen|liegt|reception|recue?(?! de)|parvenue?|pris\w? en compte|enregistr\w+|viewed|consulte|angesehen|on its way|receipt|reached us|(now )?with (our|the)|atterri|landed|arrived|gelandet|delivered|zugestellt|bekommen|arrivee|went through]
# A negation counts where the sentence is about the reader's chances.
judged:
  - your (application|profile|cv|resume|experience|background|skills)|yours|this time|(ihre?|deine?)\w? (\w*bewerbung|profil|dossier|kandidatur|erfahrung)|diesmal|fur (sie|dich)
  - (votre|ton|ta) (profil|dossier|parcours|candidature)|cette fois
negation: [not|\w+n't|cannot|unable|no|nicht|nichts|keine?\w?|pas|aucune?]
# The decision is still to come.
pending:
  - (will|'ll) (\w+ )?(be in (touch|contact)|contact you|come back|get back|reach out(?! if)|respond|let you know|shortlist)|expect .{0,20}(update|response|to hear)|aim to|taking a look
  - (setzen|kommen) .{0,50}(in verbindung|auf (sie|dich) zu)|meldet .{0,10}sich|noch keine entscheidung|werfen .{0,30}blick|wie es weitergeht|entscheidung .{0,20}(noch|steht aus)|entre les mains|weiterhin im|prendr\w+ connaissance|revien\w+ vers
  - (will|'ll|currently|now|being|still|shall) (\w+ ){0,2}(review|consider|assess|look|read|work)\w*|under review|hear (back )?from us|(get back to|be in touch with|contact|update) you (soon|shortly|as|with|in|by|once)
  - (werden|wird) .{0,60}(pruf|gepruft|sicht|informier|bearbeit)\w*|prufen|melden (wir )?uns|um (etwas |ein wenig )?geduld|(horen|horst) .{0,20}von uns
  - (allons|va|sera|vont) (\w+ ){0,2}(etud|examin|analys|trait|transm)\w+|(etudier|examiner|reviendr|contacter|recontacter)ons|meilleurs delais|en cours d\w*
# What an employer regrets without rejecting anybody.
delay:
  - delay\w*|longer|wait\w*|ill|sick|reschedul\w+|postpon\w+|holidays?|feedback|rucksend\w+|zurucksenden|reisekosten|expenses|verzoger\w+|langer|dauer\w*|gedauert|geduld|krank|verschieben|ferien|fehl(t|en)|missing|manqu\w+|(nicht|not|n't) (\w+ )?(erreich\w+|reach)|joindre|(certain|du|de) temps|(not|n't) (reply|respond|hesitate|monitored)|(not|no) need|no[- ]reply|intended|confidential|antworten|automati\w+|zogern|hesite\w*|repondre a ce|retard|delais?|reporter|malade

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
