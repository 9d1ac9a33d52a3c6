# How employers answer an application. All is in lower case without accents. What a reply says is learned, not listed:
# when one is misread, add such mails or sentences to tests/tracker/replies/. After any change there or here, run
# `python -m benchmarks.reply_weights`.

# What a mail is about. Each list is one sign. A hyphen stands for the rest of a word.
topics:
  health: >-
    adoption- -arzt -arztin befund- behandlung- beschwerden- blood- blutab- blutspend- blutwert- bonusheft- cat chat
    chien clinic consultation- counsellor- dental dentist- depistag- detartrag- diagnos- docteur- dog echograph-
    fasting- gesundheitskart- gp hearing hund hygienist- impf- -impfung jab jeun kater katze- kine kitten- krankenkass-
    -logist -logue medecin medicat- medicines- medikament- mri mrt nuchtern- optician- ordination- ordonnance-
    outpatient- pet pets physio- prescription- prophylax- psychologue puppy- radiograph- referral- refuge- rezept sang
    scan sehtest- sprechstund- surgery symptom- therapieplatz therapy- tierheim- treatment- uberweisung- -untersuchung
    vaccin- -versichertenkarte versichertenkart- vet vitale vorsorge- zahnarztterm- zahnreinig- zuweisung
  home: >-
    allotment- apartment- appartement- bail bailleur- bauplatz- bedroom- -besichtigung besichtigung- boiler- chaudiere-
    chimney- colocat- coloc compteur- copropri- demenag- deposit- eigentumer- einzug- emmenag- flat flatmate- flats
    garant gerance hausverwalt- heizung- housemate- interessent- kaminfeg- kaution- kleingart- landlord- lease lettings-
    liegenschaft- locataire- location logement- loyer- meter -miete miet- mitbewohn- mortgage- nachbar- nachmieter-
    nebenkosten- neighbour- parcelle- parzelle- plot property- proprietaire- ramonag- removal- rental- rent schornstein-
    selbstauskunft- syndic- tenan- vermiet- viewing- voisin- wg wohnheim- -wohnung wohnungs- zahler-
  money: >-
    abbuch- abgebucht- abo abonnement- altersvorsorge- basket- beitrag- bestell- bonitat- booking brakes bremsen
    broadband- buchung- checkout- claim claims colis- commande- cotisation- credit- customer darlehen- debit- delivery-
    depot- devis- discount- emprunt- epargne- facture- fahrzeug- finanzamt- -finanzierung forfait- freins garantie-
    gebuhr- gutschein- impot- inspektion- insurer- invoice- -konto kostenvoranschlag- kredit- kundennummer kundenservice
    leihwagen lieferung- livraison- loan- mensualit- mot order overdraft- paiement- paket- parcel- payment- pneus-
    police policy prelevement- premium pret probefahrt- purchase- quote rabatt- rechnung- reclamation- refund- reifen-
    reklamation- rembourse- reparatur- repayment- reservation- reservierung- retoure- revision savings- -schaden
    schaden- schufa- sendung- sinistre- steuerbesch- steuererkl- subscription- tariff- tarif tax tuv tyres- vehicle-
    vehicule- vidange- voucher- warranty- zahlung-
  office: >-
    actualisation- aktenzeichen- allocation- allowance- ams -antrag antrag- arbeitsagentur- arbeitslos- aufenthalt-
    burgeramt- burgergeld- caf chomage- citizenship- claimant- council court einburger- elterngeld- instruction
    jobcenter- jobcentre- juror- kindergeld- naturalisation- orp passeport- passport- permis permit- prefecture- rav
    rechtsfolg- recours- reisepass- sejour universal vermittlungsvorschlag- visa widerspruch- wohngeld-
  learning: >-
    abstract- admission- award- bachelor ballot betreuungsplatz- bourse bursary- child competition- concours contest-
    cours course courses creche daughter- eltern- enfant- enrol- entrants entries exam fahrschul- fahrstund- festival-
    fille fils forderantrag- forderung- funding grant grants immatrik- inscription- judges jurypreis- kind kitaplatz-
    -kurs kursgeb- kurs laureat- lesson- licence manuscript- manuscrit- manuskript- nursery parents- postgraduate-
    prize- reviewers- roman scholarship- schuljahr scolarite- -semester seminar- siblings sohn son stipendi-
    studiengang- studienplatz- studierend- submission- subvention- tirage tochter- tuition- undergraduate- warteliste
    wettbewerb- zulassung-
  leisure: >-
    abendessen- adherent- adhesion- adopt- anniversaire- apero- association- barbecue- beer- benevol- bier biere-
    birthday- bises bisou- biz bussi- cheri- chips choir- chorale- chor chorprobe- cine cinema- club coiffure- concert-
    coucou- cousin curry- dad daumen- diner dinner- drinks- drucke- ehrenamt- embrasse- feier- fete fitness- geburtstag-
    grandma- grill- gym haircut- hdl hochzeit- holiday hugs- kino- klassentreffen- konzert- kuchen kuss- lg mama maman-
    mamie- marathon mariage- massage- mate member membership- members mitglied- mum oma opa papa papy- party- pint-
    pizza- probetraining- pub raclette- rehearsal- repetition- resto reunion schatz- sis tickets- -verein verein-
    volunteer- wedding- xx xxx yoga-
  mailing: >-
    abbestell- abonnier- activer- aktivier- alert alerte- alerts article- artikel- astuces- audience -ausgabe ausgabe-
    aussteller- befragung- blog- bookmarked brouillon- coaching- conseils desabonn- desinscri- draft ebook- enquete-
    entwurf- episode- exhibit- exposants- fair favoris- gratuit- guest guide infolettre- issue kostenlos- lecteurs-
    lectrice leserin- leser listeners login- masterclass- merkliste- merkzettel- -messe newsletter- participants-
    password- passwort- podcast- premium- questionnaire- ratgeber- reader readers- recording register salon saved
    sommaire sondage- sponsor- studie study subscribe- suchauftrag- survey- teilnehmer- -tipps tipps- tips umfrage-
    unsubscribe- verification- verify- webinaire- webinar- weiterlesen workshop
  approach: >-
    approach aufmerksam- chasseu- confidential confidentiel cooptation- cvtheque- ecoute empfohlen- gestossen- headhunt-
    herausforderung- linkedin- mandant- mandate- mandat opportunite- opportunity repere- retained- sourcing- spotted-
    stumbled- tombee tombe unverbindlich- wechsel- xing
  work: >-
    alternan- anstell- apprenti- apprentice- arbeitgeber- arbeitszeugn- ausbildungs- azubi- beruflich- berufserfahr-
    berufsweg besetz- career careers carriere- cdd cdi cv drh eingestellt- einstell- eintritt- embauch- emploi employ-
    employer engage engager fahrerstelle gehalt- headcount- hire hiring- hospit- hr initiativbewerb- intern internship-
    job karriere kundigungsfrist- lebenslauf- lehrling- lehrstelle lohn mitarbeit- notice opening panel pensum-
    personal- position poste post postul- praktik- preavis- pretentions- probearbeit- professionnel- recruiting-
    recruit- recrut- referees- remuneration- resume rh role salaire- salary- schicht- schnupper- shift shifts shortlist-
    sift spontanee- stage stagiaire- -stelle stellenaus- stelle talent- teilzeit- trainee- vacanc- vacancy vakanz-
    vollzeit- vorstellungsgespr- wage-

condition: if should unless falls sollte sollten solltest sofern wenn si

# The rest are patterns, matched as whole words. `.{0,40}` bridges a few words.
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
job:
  - (?<!die )position|role|vacancy|job|hiring|recruit\w*|career\w*|talent|shortlist\w*|the (above )?post|panel|your cv|lebenslauf|vorstellungs\w+|stelle\w*|vakanz|bewerbung als|karriere|poste|emploi|recrutement
before_title: ['(application|applying|applied|interview) (for|to|as)|as (our|an?)|als|poste d\w?|en tant que']
somebody: ['(your|our|my|ihre?\w?|deine?\w?|unser\w*|votre|notre|ton) \w+']
we: [on a|on va|on aimerait|we|our|wir|uns|unser\w*|nous|notre]
private:
  - how (did|was) (the|your)|good luck (with|for|at) (the|your) interview|dinner|love, \w+|my love|birthday|a (beer|drink)|fingers crossed|mum|dad|xx+|druck dich|hdl|hab dich lieb|love you|miss you|hugs|je t'embrasse|bises|kuss\w*
  - wie (war|lief)|(ich )?drucke? .{0,12}daumen|abendessen|geburtstag|ein bier|mama|papa|schatz|ma cherie|comment s'est passe|bisous?|apero|anniversaire
job_offer:
  - (pleased|delighted|happy|like|excited|thrilled) to (offer you the (\w+ ){0,4}(position|role|job|post)|(make|extend) (you )?an offer)|(your|the|an?) (offer letter|employment contract|contract of employment)
  - (freuen|gerne?|mochten) .{0,40}(ihnen|dir) die (stelle|position) .{0,40}an(zu)?bieten|arbeitsvertrag|vertragsentwurf|uns fur (sie|dich) entschieden
  - plaisir de (vous|te) (proposer|offrir) (le|ce) poste|promesse d'embauche|contrat de travail
# The user's own application, as it lies in the Sent folder or comes back as a copy.
own_letter:
  - i am (writing to apply|applying)|i would like to apply|my application|bewerbe (ich )?mich|meine \w*bewerbung\w*|ma candidature|je (me permets de )?postule\w?

# Where the quoted earlier mail begins.
quoted:
  - (on|am|le) .{5,150}(wrote|schrieb.{0,100}|a ecrit) ?:$
  - -{2,} ?(original message|ursprungliche nachricht|message d'origine)
  - (from|von|de) ?:.*@
