# Invented and model-labelled, all by one writer.
- kind: rejection
  from: "Regula Amstutz <r.amstutz@spital-lindenegg.example.org>"
  subject: "Ihre Bewerbung als dipl. Pflegefachfrau HF"
  text: |
    Sehr geehrte Frau Krasniqi

    Besten Dank für Ihr Interesse an unserer chirurgischen Bettenstation. Wir haben Ihr Dossier mit der Stationsleitung besprochen und müssen Ihnen leider mitteilen, dass wir Sie nicht in die engere Wahl einbeziehen können. Ausschlaggebend war die fehlende Erfahrung im Akutbereich.

    Freundliche Grüsse
    Regula Amstutz, Personalabteilung
- kind: interview
  from: "Maëlle Kerbrat <m.kerbrat@armorfret.example.org>"
  subject: "Poste d'exploitant transport : entretien"
  text: |
    Bonjour Monsieur Diallo,

    Votre parcours a retenu l'attention de notre directeur d'agence, qui souhaite vous recevoir le mardi 11 mars à 14 h sur notre site de Loudéac. Prévoyez une heure environ et présentez-vous au poste de garde. Merci de me confirmer votre venue.

    Cordialement,
    Maëlle Kerbrat
- kind: confirmation
  from: "Thornmere Council Jobs <noreply@thornmere.example.org>"
  subject: "Application submitted: Planning Officer (PL-2291)"
  text: |
    Dear Ms Okafor,

    Your form for the above vacancy was submitted at 21:14 on 3 February. Shortlisting begins after the closing date of 16 February. Personal details are removed before the panel sees it. You can make changes until then by signing in to your account.

    Resourcing Team
- kind: other
  from: "Hausverwaltung Pohlenz <vermietung@pohlenz.example.org>"
  subject: "Ihre Bewerbung – Gneisenaustraße 14"
  text: |
    Sehr geehrter Herr Yildiz,

    danke für Ihre Unterlagen und das angenehme Gespräch bei der Besichtigung. Der Eigentümer hat sich leider für andere Bewerber entschieden. Ihre Schufa-Auskunft und die Gehaltsnachweise löschen wir. Sollte im Haus wieder eine Zweizimmerwohnung frei werden, sehen Sie das auf unserer Seite.

    Hausverwaltung Pohlenz
- kind: interview
  from: "Bruno Chez Mado <bruno@chezmado.example.org>"
  subject: "vendredi"
  text: |
    Salut Inès, j'ai lu le CV que tu as laissé au bar. Viens faire le service de vendredi midi avec nous, tu seras au froid avec Samir. 9h30 par la porte de la cour, prends tes couteaux. Après on mange un bout et on voit si ça colle.
    Bruno
- kind: rejection
  from: "Dale Hutchins <dale@hutchinshauling.example.org>"
  subject: "Re: CDL driver"
  text: |
    Marcus, my old driver came back from Tulsa and wanted his truck again, and I only have the three. Nothing wrong with your record. Sorry I had you dig out all that paperwork.

    Dale
- kind: other
  from: "Garage Vuilleumier <atelier@vuilleumier.example.org>"
  subject: "Confirmation de votre entretien du 6 mai"
  text: |
    Madame,

    Nous vous attendons le 6 mai à 7 h 45 pour l'entretien des 90 000 km de votre break. Merci d'apporter le carnet de service et la carte grise. Nous regrettons de ne pas disposer d'un véhicule de courtoisie ce jour-là.

    L'atelier
- kind: interview
  from: "Priya Venkatesan <priya@lanternstack.example.org>"
  subject: "Backend Engineer: next steps"
  text: |
    Hi Tomasz,

    The team enjoyed reading about your work on payment queues. I'd like to set up a 30-minute video call to go over the role and what you're looking for. Could you send me a few windows for Wednesday or Thursday, Pacific time?

    Best,
    Priya
    Technical Recruiter
- kind: confirmation
  from: "Sepp Gruber <office@tischlerei-gruberhof.example.org>"
  subject: "AW: Lehre"
  text: |
    Servus Florian,

    dein Kuvert mit den Zeugnissen ist da, das Foto vom selbstgebauten Hocker auch. Wir sind bis Ende des Monats auf Montage in Tirol, vorher komm ich nicht zum Lesen. Also nicht wundern, wenn es still bleibt.

    Sepp
- kind: rejection
  from: "Dotation <dotation@sante-rivenord.example.org>"
  subject: "Affichage 25-0418 : préposé aux bénéficiaires"
  text: |
    Bonjour,

    Au terme de l'analyse des dossiers, nous vous informons que votre candidature n'a pas été sélectionnée pour cet affichage. Le poste a été octroyé selon les règles d'ancienneté de la convention collective. Votre profil demeure accessible dans votre espace personnel.

    Le service de la dotation
- kind: interview
  from: "Katrin Oelschläger <personal@stadt-wernrode.example.org>"
  subject: "Einladung zum Vorstellungsgespräch, Kennziffer 32/07"
  text: |
    Sehr geehrter Herr Brandes,

    im Auswahlverfahren für die Sachbearbeitung im Ordnungsamt laden wir Sie für den 19. Juni, 10:30 Uhr, ins Rathaus, Zimmer 204, ein. Personalrat und Gleichstellungsbeauftragte nehmen teil. Reisekosten können leider nicht erstattet werden.

    Im Auftrag
    Oelschläger
- kind: rejection
  from: "Helen Ashgrove <h.ashgrove@wexcombe-uni.example.org>"
  subject: "Lectureship in Medieval History"
  text: |
    Dear Dr Lindqvist,

    Your presentation prompted the liveliest discussion of the day, and several colleagues have since ordered your book. In the end our teaching needs in the later period settled the matter, and the person we approached has accepted. I hope we shall still see you at the summer conference.

    Yours,
    Helen Ashgrove
- kind: confirmation
  from: "Recrutement Belvaria <jobs@belvaria.example.org>"
  subject: "Accusé de réception"
  text: |
    Madame Lambrecht,

    Nous avons bien reçu votre candidature à la fonction de comptable fournisseurs à Wavre. Elle va être étudiée par notre équipe. Sans nouvelles de notre part dans les quatre semaines, vous pourrez considérer qu'elle n'a pas été retenue.

    Bien à vous,
    Le service recrutement
- kind: other
  from: "Owen Pritchard <owen@valleyvoices.example.org>"
  subject: "Interview on Thursday?"
  text: |
    Hello Mrs Adeyemi,

    I'm putting together a radio piece about the allotments being sold off, and your neighbour says you've had a plot for thirty years. Would you be free for a short interview on Thursday morning? I can bring the recorder down to your shed.

    Owen
- kind: rejection
  from: "Bäckerei Zumbühl <laden@beck-zumbuehl.example.org>"
  subject: "Sommer"
  text: |
    Liebe Alina

    Du hast in der Schnupperwoche toll angepackt, und deine Zöpfe durften sogar ins Schaufenster. Wir können aber nur jemanden ausbilden, und den Vertrag hat gestern ein Bub aus dem Dorf unterschrieben. Dein Znüniböxli steht übrigens noch bei uns.

    Herzlich, Vreni
- kind: interview
  from: "Geneviève Thibodeau <gthibodeau@cegep-valboreal.example.org>"
  subject: "Convocation en entrevue, enseignement en chimie"
  text: |
    Bonjour Monsieur Haddad,

    Le comité de sélection vous rencontrera le 22 avril à 13 h 15, au local B-210. L'entrevue comprendra une simulation de cours de dix minutes sur l'équilibre chimique et sera suivie d'un test de français écrit.

    Au plaisir,
    Geneviève Thibodeau
- kind: other
  from: "Jana Wittkopp <jana.w@postfach.example.org>"
  subject: "Absage für Samstag :("
  text: |
    Hallo ihr zwei,

    danke für die Einladung, aber wir müssen leider passen. Mats hat Scharlach, und ich merke auch schon was im Hals. Finden wir nach Ostern einen neuen Termin? Den Nachtisch schulde ich euch dann doppelt.

    Jana
- kind: confirmation
  from: "Carla Mendes <cmendes@pinehollowhealth.example.org>"
  subject: "RE: checking in"
  text: |
    Hi Denise,

    Unfortunately I don't have an answer for you yet. The ICU manager has been covering nights and hasn't gotten through the resumes. Yours is in her folder and nobody has been ruled out. No need to send it again.

    Carla
- kind: interview
  from: "Uwe Radtke <dispo@radtke-kies.example.org>"
  subject: "Kipper"
  text: |
    Moin Herr Nowak, Sie suchen Arbeit, ich such nen Fahrer. Kommen Sie Montag um sechs auf den Hof, dann drehen wir eine Runde zur Grube und ich guck mir an, wie Sie rückwärts fahren. Fahrerkarte einstecken.
    Radtke
- kind: rejection
  from: "Odile Faucheux <odile@librairie-tournepage.example.org>"
  subject: "Des nouvelles de la boutique"
  text: |
    Chère Camille,

    J'ai refait les comptes trois fois avec mon comptable : le mi-temps dont nous avions parlé, je ne peux tout simplement pas le payer. Je tiendrai donc la caisse seule cette année encore. Votre lettre était la plus jolie de toutes, ce qui n'arrange rien.

    Odile
- kind: rejection
  from: "Northgale Careers <careers@northgale.example.org>"
  subject: "Your application for Store Manager"
  text: |
    Dear Gareth,

    Thank you for considering Northgale. After reviewing your experience against the requirements of our Swindon branch, we have decided not to progress your application. The number of responses means we cannot give individual feedback at this stage.

    We wish you well in your search.
- kind: other
  from: "Service petite enfance <creches@ville-montaurel.example.org>"
  subject: "Suite donnée à votre candidature"
  text: |
    Madame, Monsieur,

    La commission d'attribution s'est réunie le 14 mai. Nous avons le regret de vous annoncer qu'aucune place en crèche ne peut être proposée à votre fille Lina pour septembre. La liste des assistantes maternelles agréées est disponible à l'accueil de la mairie.
- kind: confirmation
  from: "Karriere Voltessa <karriere@voltessa.example.org>"
  subject: "Eingangsbestätigung Elektroniker Betriebstechnik"
  text: |
    Guten Tag Herr Celik,

    Ihre Bewerbung ist vollständig bei uns eingegangen und wird unter der Nummer 80417 geführt. Die Sichtung dauert erfahrungsgemäß zwei bis drei Wochen. Bis dahin bitten wir Sie um etwas Geduld.

    Ihr Recruiting-Team der Voltessa GmbH
- kind: interview
  from: "Fiona Strachan <f.strachan@glenarrow-care.example.org>"
  subject: "Bad news about Tuesday"
  text: |
    Dear Blessing,

    I'm so sorry, the inspectors have announced a visit and I have to cancel our slot. I do still very much want to meet you about the senior carer post. Would Friday at two do instead? Same building, ask for me at the desk.

    Fiona
- kind: interview
  from: "Yann Rochat <y.rochat@microdecol.example.org>"
  subject: "Ta postulation de polymécanicien CFC"
  text: |
    Bonjour Noah,

    Avant d'attribuer nos deux places d'apprentissage, nous aimerions te voir à l'établi. Nous te proposons un stage de sélection du 7 au 9 octobre, dès 7 h 30. Les souliers de sécurité sont prêtés. Tes parents sont les bienvenus au bilan du dernier jour.

    Yann Rochat, formateur
- kind: other
  from: "Kestrel Card Services <service@kestrelcard.example.org>"
  subject: "We've received your application"
  text: |
    Dear Mr. Alvarez,

    Your application is now under review, and most decisions are made within seven business days. We may contact you to verify your employer and annual income. If approved, your card will arrive by mail along with your credit limit and APR.
- kind: rejection
  from: "Dekanat Naturwissenschaften <berufungen@uni-traunfeld.example.org>"
  subject: "Professur für Geobotanik – Verfahrensstand"
  text: |
    Sehr geehrte Frau Dr.in Pichler,

    der Ruf auf die oben genannte Professur ist an Herrn Kollegen Wendelin Aschauer ergangen und wurde angenommen. Das Verfahren ist damit beendet. Die von Ihnen eingereichten Schriften gehen Ihnen auf dem Postweg wieder zu.

    Mit vorzüglicher Hochachtung
    Das Dekanat
- kind: confirmation
  from: "Ferme des Aulnes <contact@ferme-aulnes.example.org>"
  subject: "Re: pour la traite"
  text: |
    Bonjour, bien eu votre mot et le CV. On est en plein dans les foins, je regarde ça avec mon frère dès qu'il pleut et je vous dis.
    Thierry
- kind: interview
  from: "Assessments <assess@revenue-careers.example.org>"
  subject: "Book your assessment centre place"
  text: |
    Dear Candidate,

    You have passed the sift for Compliance Caseworker. Please choose a half-day session in Leeds through your account by noon on 9 May. The session consists of a written exercise, a role play and a panel interview. Tell us in advance about any adjustments you need.
- kind: rejection
  from: "Agence Talensis <n.morvan@talensis.example.org>"
  subject: "Retour de mon client"
  text: |
    Bonjour Philippe,

    Je viens de raccrocher avec le président. Il vous a trouvé solide, mais il confie la direction financière à l'autre finaliste, qui a déjà mené une cession. Je sais que vous y teniez. Je garde l'œil ouvert pour vous.

    Nathalie
- kind: interview
  from: "Terminplanung Codewerft <kalender@codewerft.example.org>"
  subject: "Bestätigt: Kennenlernen Frontend, Do 15:00"
  text: |
    Hi Mareike,

    dein gewählter Slot ist gebucht: Donnerstag, 15:00 bis 15:45 Uhr, per Video mit Jonas (Teamlead) und Ayla (People). Wir sprechen über deine bisherigen Projekte und die offene Rolle. Vorbereiten musst du nichts, der Link steht im Kalendereintrag.
- kind: confirmation
  from: "Search Committee <chem-search@alderbrook.example.org>"
  subject: "Assistant Professor search: file complete"
  text: |
    Dear Dr. Nwosu,

    Your third letter of recommendation arrived this morning, so your file is now complete. The committee starts reading on November 1. Those chosen for first-round interviews will hear from us in December.

    Marjorie Tull
    Department Coordinator
- kind: other
  from: "Stiftung Weitblickfonds <auswahl@weitblickfonds.example.org>"
  subject: "Einladung zum Auswahlgespräch"
  text: |
    Liebe Frau Hartwig,

    Ihre Bewerbung um ein Studienstipendium hat die Vorjury überzeugt. Wir erwarten Sie am 8. November in unserem Bildungshaus in Fulda. Bitte bringen Sie die Immatrikulationsbescheinigung mit. Die Förderung von monatlich 300 Euro würde im Sommersemester beginnen.

    Das Stipendienbüro
- kind: rejection
  from: "Tess at Copper Kettle <tess@copperkettle.example.org>"
  subject: "Saturday job"
  text: |
    Hi Ellie, it's gone I'm afraid, someone started last weekend. Should have taken the card out of the window! Thanks for writing anyway. Tess x
- kind: interview
  from: "Docteur Wauthier <cabinet@wauthier.example.org>"
  subject: "Re: secrétariat"
  text: |
    Madame,

    Votre lettre tombe bien, ma secrétaire prend sa pension en juin. Sauriez-vous passer mercredi après mon dernier patient, vers 18 h 30 ? Nous causerons horaires et je verrai comment vous vous débrouillez avec l'agenda. Sonnez deux fois.

    Dr Wauthier
- kind: rejection
  from: "Lorenz Habicht <l.habicht@arvenbank.example.org>"
  subject: "Leitung Firmenkunden Ostschweiz"
  text: |
    Sehr geehrter Herr Caduff

    Die Geschäftsleitung hat beschlossen, zwei Marktgebiete zusammenzulegen. Die ausgeschriebene Funktion entfällt dadurch, und wir stellen die Rekrutierung ein. Dass Sie bereits zwei Nachmittage in uns investiert haben, bedaure ich besonders.

    Mit besten Grüssen
    Lorenz Habicht
- kind: other
  from: "Alertes Emploi <alertes@boulotrama.example.org>"
  subject: "7 offres attendent votre candidature"
  text: |
    Bonjour Karim,

    Nouveautés autour de Metz : cariste en 2x8, magasinier, chef de quai et quatre autres annonces. Les profils avec CACES décrochent plus souvent un entretien : pensez à ajouter le vôtre ! Vous pouvez régler la fréquence de cette alerte dans vos préférences.
- kind: confirmation
  from: "Ordination Dr. Zeilinger <empfang@zeilinger.example.org>"
  subject: "Ihre Nachricht vom 9. Jänner"
  text: |
    Liebe Frau Horvath,

    Lebenslauf und Dienstzeugnisse ließen sich problemlos öffnen. Ich habe alles ausgedruckt und der Frau Doktor hingelegt. Wer die neue Assistentin wird, will sie nach den Semesterferien überlegen.

    Liebe Grüße vom Empfang
- kind: interview
  from: "Ray Kowalczyk <ray@kowalczykplumbing.example.org>"
  subject: "your note"
  text: |
    Devon, got your message about wanting to learn the trade with us. Ride along with me Wednesday and we'll see what we make of each other. Shop at 7. Boots, no sneakers. I'll pay you for the day either way.
- kind: other
  from: "Journal of Coastal Sediments <editor@jcsed.example.org>"
  subject: "Decision on your submission"
  text: |
    Dear Dr Farrow,

    We regret that we are unable to accept your manuscript. Both referees found the application of the model interesting but the sample too small. We receive many more strong papers than we can publish and wish you success placing it elsewhere.

    The Editors
- kind: rejection
  from: "RH Hôtel Bellerive des Cimes <rh@bellerive-cimes.example.org>"
  subject: "Votre offre de services"
  text: |
    Monsieur,

    Votre dossier pour le poste de chef de partie nous est bien parvenu et a été lu avec soin. Notre brigade d'hiver étant désormais au complet, nous ne pouvons y donner une suite favorable.

    Veuillez agréer nos salutations distinguées.
    Corinne Délèze
- kind: other
  from: "Primarschule Rietwis <b.kaelin@rietwis.example.org>"
  subject: "Einladung zum Gespräch"
  text: |
    Liebe Familie Demir

    Gerne möchte ich mit Ihnen über Elifs Fortschritte und den Übertritt in die Oberstufe sprechen. Passt Ihnen der Dienstag, 26. November, um 17 Uhr im Klassenzimmer? Elif soll bitte dabei sein und ihr Lernjournal mitnehmen.

    Barbara Kälin
- kind: interview
  from: "Sophie Arnal <s.arnal@mutuelle-ocrea.example.org>"
  subject: "J'ai tenté de vous joindre"
  text: |
    Bonjour,

    Je suis tombée deux fois sur votre répondeur. C'est au sujet du poste de téléconseillère auquel vous avez postulé : il me faudrait vingt minutes au téléphone pour parler de votre expérience. Demain entre midi et deux, est-ce jouable ?

    Sophie Arnal
- kind: confirmation
  from: "Brightfen Logistics <hiring@brightfen.example.org>"
  subject: "Thanks for applying, Luis"
  text: |
    Hi Luis,

    You're all set! We have your application for Forklift Operator, second shift, in Reno. A member of the site team will look it over this week. You can check its status any time from your candidate dashboard.
- kind: interview
  from: "Miriam Sandkuhl <leitung@kita-moosgarten.example.org>"
  subject: "Krippe vergeben, aber …"
  text: |
    Hallo Herr Petrovic,

    für die Krippengruppe haben wir leider schon jemanden. Seit gestern ist jedoch bei den Großen eine Vollzeitstelle offen, und da musste ich an Ihre Bewerbung denken. Mögen Sie am Mittwoch von 8 bis 12 hospitieren und sich danach mit mir zusammensetzen?

    Miriam Sandkuhl
- kind: rejection
  from: "Jordan Pike <jordan@quillmetric.example.org>"
  subject: "Following up"
  text: |
    Hey Anika,

    Your take-home was clean and everyone liked talking with you. We've realized, though, that we need someone who has already run a data platform alone, so this is where we'll stop. I'd be glad to see your name again in a couple of years.

    Jordan
- kind: confirmation
  from: "Ville de Saint-Elzire <emplois@saint-elzire.example.org>"
  subject: "Concours d'inspecteur en bâtiment : suivi"
  text: |
    Bonjour Madame Gagnon,

    La période d'affichage est prolongée jusqu'au 30 août. Votre candidature reste active et vous n'avez pas à la soumettre de nouveau. L'étude de l'ensemble des dossiers commencera après la fête du Travail.

    Direction du capital humain
- kind: other
  from: "Léa Bonnefoy <lea.bonnefoy@courrier.example.org>"
  subject: "J'ai un entretien !!"
  text: |
    Coucou tonton,

    Ma candidature au musée est passée, ils me convoquent lundi à 10 h ! Est-ce que je peux dormir chez toi dimanche soir ? Le premier train arrive malheureusement trop tard. Promis, j'apporte du fromage.

    Bises, Léa
- kind: interview
  from: "Nursing Recruitment <recruit@eastwold-trust.example.org>"
  subject: "Invitation to interview: Band 5 Staff Nurse"
  text: |
    Dear Mr Varghese,

    We are pleased to tell you that you have been shortlisted. Your interview is on 12 September at 09:20 in the Education Centre, preceded by a short drug calculation paper. Please bring photographic identification and proof of your registration.

    Kind regards,
    Paula Denholm
- kind: other
  from: "Stadtwerke Ilmenrode <service@sw-ilmenrode.example.org>"
  subject: "Ihre Unterlagen sind eingegangen"
  text: |
    Sehr geehrte Frau Seidel,

    wir bestätigen den Eingang Ihrer Anmeldung für ein Balkonkraftwerk. Die zuständige Stelle prüft nun die Datenblätter. Wegen der hohen Zahl an Anfragen dauert das leider länger als üblich. Für den Zählertausch erhalten Sie einen gesonderten Termin.
- kind: interview
  from: "Pôle recrutement Transurbia <recrutement@transurbia.example.org>"
  subject: "Conducteur de bus : journée de sélection"
  text: |
    Monsieur,

    Vous êtes convoqué le jeudi 3 avril à 8 h 15 au dépôt des Gravières. Au programme : tests psychotechniques, mise en situation face à un voyageur et échange avec un responsable de ligne. Munissez-vous de votre permis D et d'un relevé de points récent.

    Le pôle recrutement
- kind: rejection
  from: "Office of Human Capital <staffing@landsurvey-agency.example.org>"
  subject: "Notice of results: announcement 25-LS-0932"
  text: |
    This is a record of your status for Program Analyst, GS-11.

    You were rated eligible. However, you were not placed in the best qualified category, and your name was not referred to the selecting official. No further action will be taken on this application.
- kind: other
  from: "Marktamt Bad Sollingen <maerkte@bad-sollingen.example.org>"
  subject: "Absage Ihrer Bewerbung"
  text: |
    Sehr geehrte Frau Lechner,

    für die 40 Hütten des diesjährigen Christkindlmarkts lagen uns 112 Bewerbungen vor. Ihr Stand mit Bienenwachskerzen konnte nicht berücksichtigt werden, da diese Warengruppe bereits dreifach vertreten ist. Die Anzahlung auf die Standgebühr überweisen wir zurück.

    Ihr Marktamt
- kind: confirmation
  from: "Hélène Jacquemin <h.jacquemin@labo-ecomar.example.org>"
  subject: "Re: postdoc acoustique"
  text: |
    Cher Matteo,

    Je vous réponds depuis le bateau, avec très peu de réseau. Le projet de recherche et le CV sont arrivés entiers. Je lirai tous les dossiers d'un bloc à mon retour à terre, vers le 20.

    Hélène
- kind: interview
  from: "Marco Bellandi <marco@thesaltloft.example.org>"
  subject: "Re: Re: sous"
  text: |
    4pm works. Bring whites, you'll cook me two plates from whatever's in the walk-in, then we'll talk about the job.

    M
- kind: rejection
  from: "Ausbildung Ferrotherm <ausbildung@ferrotherm.example.org>"
  subject: "Dein Ergebnis im Einstellungstest"
  text: |
    Hallo Leon,

    schön, dass du bei unserem Test dabei warst. Deine Punktzahl reicht für einen Ausbildungsplatz als Industriemechaniker in diesem Jahr leider nicht aus. Lass dich davon nicht entmutigen, im räumlichen Denken warst du richtig gut.

    Viele Grüße
    Sandra Kuhnert
- kind: other
  from: "Moira Gault <m.gault@fernside-rescue.example.org>"
  subject: "Your application: let's arrange a chat"
  text: |
    Dear Sam,

    Thank you for applying to adopt Biscuit. We think you could be a good match! The next stage is an informal interview and a look at your garden fence. Is Saturday morning possible? He is nervous of men in hats, so do warn your dad.

    Moira
- kind: rejection
  from: "Garage Lemieux et Fils <rejean@lemieuxfils.example.org>"
  subject: "La job"
  text: |
    Salut Maxime,

    Je te niaiserai pas : j'ai pris un gars qui a déjà ses cartes de compagnon. T'as une belle attitude, mais j'ai personne pour te montrer l'ouvrage avec la saison des pneus qui s'en vient. Lâche pas.

    Réjean
- kind: interview
  from: "Nadja Flückiger <n.flueckiger@spitex-aaretal.example.org>"
  subject: "Wir möchten Sie kennenlernen"
  text: |
    Grüezi Frau Santos

    Ihre Bewerbung als Fachfrau Gesundheit hat uns angesprochen. Für ein erstes Gespräch im Stützpunkt kann ich Ihnen Montag, 13.30 Uhr, oder Donnerstag, 9 Uhr, anbieten. Welcher Termin passt Ihnen besser? Parkplätze finden Sie hinter dem Gebäude.

    Nadja Flückiger, Teamleiterin
- kind: confirmation
  from: "Harlow Finch LLP <graduates@harlowfinch.example.org>"
  subject: "Training contract application"
  text: |
    Dear Miss Rahman,

    We acknowledge safe receipt of your application. Every form is read by a person rather than by software, and we do not recruit on a rolling basis, so please do not expect to hear before mid-February. We will write to you whatever the outcome.

    Graduate Recruitment
- kind: rejection
  from: "Gasthof Zur Linde <wirt@linde-oberaich.example.org>"
  subject: "Re: Koch"
  text: |
    Hat sich erledigt, unser Alter bleibt jetzt doch. Trotzdem danke fürs Melden und viel Glück woanders.

    Hias
- kind: interview
  from: "Arnaud Delvaux <a.delvaux@cabinet-meridiane.example.org>"
  subject: "Direction d'usine : deuxième tour"
  text: |
    Chère Madame,

    Vous figurez parmi les trois personnes que l'actionnaire souhaite revoir. La rencontre aura lieu à Liège le 17 courant, de 10 h à midi. Il vous sera demandé d'exposer vos priorités pour les cent premiers jours, sans diapositives.

    Sentiments dévoués,
    Arnaud Delvaux
- kind: other
  from: "Westmarch Rail <claims@westmarchrail.example.org>"
  subject: "Your application was unsuccessful"
  text: |
    Dear Customer,

    We have carefully considered your application for delay compensation. Unfortunately our records show that the 17:42 arrived thirteen minutes late, which is below the threshold for a refund. We appreciate this will be disappointing. You may appeal within 28 days.
- kind: confirmation
  from: "Landesamt für Geodaten <bewerbung@lageo.example.org>"
  subject: "Zwischennachricht"
  text: |
    Sehr geehrte Frau Tran,

    das Besetzungsverfahren für die Referentenstelle verzögert sich bedauerlicherweise, weil die Beteiligung der Gremien noch aussteht. Dieses Schreiben ist keine Absage. Ihre Bewerbung wird weiterhin berücksichtigt; wir kommen unaufgefordert auf Sie zu.

    Referat Z 2
- kind: rejection
  from: "Équipe Talents Nuvelo <talents@nuvelo.example.org>"
  subject: "Ta candidature chez Nuvelo"
  text: |
    Hello Bastien,

    Merci d'avoir pensé à nous pour le poste de dev mobile. Nous avons choisi de poursuivre avec des profils plus expérimentés sur Kotlin. Avec ton accord, nous conserverons tes coordonnées pendant deux ans.

    Belle continuation,
    Chloé
- kind: interview
  from: "Angela Brubaker <abrubaker@cedarflats-schools.example.org>"
  subject: "Demo lesson and interview, May 6"
  text: |
    Dear Mr. Ortiz,

    We'd like you to teach a 25-minute fractions lesson to one of our fourth grade classes on May 6 at 9:10, then sit down with our hiring committee. There are 24 students and a document camera. Please sign in at the front office.

    Angela Brubaker, Principal
- kind: other
  from: "Conservatoire de Valmeuse <scolarite@cons-valmeuse.example.org>"
  subject: "Convocation : audition et entretien"
  text: |
    Madame,

    La candidature de votre fils Jules en classe de violoncelle, deuxième cycle, est recevable. Il jouera devant le jury le 18 juin à 16 h, puis aura un bref entretien de motivation. Les droits de scolarité ne seront dus qu'en cas d'admission.

    La scolarité
- kind: interview
  from: "Salon Haarmonie <dani@haarmonie.example.org>"
  subject: "Hey :)"
  text: |
    Hi Vanessa, hab deine Mappe gesehen, die Balayage ist ja der Hammer. Bring doch Dienstag um zehn ein Modell mit und schneid mal bei uns. Dann sehen wir beide, ob der freie Stuhl deiner wird.
    Dani
- kind: confirmation
  from: "Pete Lomas <pete@lomasjoinery.example.org>"
  subject: "Re: any work going"
  text: |
    Got it Callum, ta. There's five or six written in so far. Me and Sue will go through the lot of you on Sunday.

    Pete
- kind: rejection
  from: "Centre de gestion du Haut-Verdon <concours@cdg-hautverdon.example.org>"
  subject: "Recrutement de rédacteur territorial : notification"
  text: |
    Madame,

    À l'issue de ses délibérations, le jury a arrêté la liste des personnes proposées à la nomination. Votre nom n'y figure pas. Vous pouvez obtenir votre grille d'évaluation sur demande écrite. La présente décision est susceptible de recours dans un délai de deux mois.
- kind: other
  from: "Physio am Kanal <praxis@physio-kanal.example.org>"
  subject: "Ihr Erstgespräch wird verschoben"
  text: |
    Guten Tag Herr Albers,

    Frau Lüders ist erkrankt, deshalb müssen wir Ihren Termin am Montag absagen. Ersatzweise hätten wir Mittwoch um 11:20 Uhr frei. Denken Sie bitte an die Verordnung, ein großes Handtuch und den MRT-Befund vom Knie.

    Ihr Praxisteam
- kind: rejection
  from: "Talent Acquisition <ta@orvanta-pharma.example.org>"
  subject: "Requisition 44871 update"
  text: |
    Dear Mei,

    The Clinical Data Manager opening you applied to has been canceled following a budget review and will not be filled. This is no reflection on your qualifications. All associated applications have been closed in our system.

    Orvanta Talent Acquisition
- kind: interview
  from: "Famille Perrenoud <anne.perrenoud@boite.example.org>"
  subject: "Les jumeaux et nous"
  text: |
    Bonsoir Mariana,

    Votre réponse à notre annonce de nounou nous a beaucoup plu. Viendriez-vous prendre le goûter dimanche ? Vous verriez les garçons dans leur état naturel, et nous pourrions vous poser nos mille questions avant de nous décider.

    Anne et Loïc
- kind: confirmation
  from: "Berufsbildung Helvetra <lehrstellen@helvetra.example.org>"
  subject: "Lehrstelle Kauffrau EFZ"
  text: |
    Liebe Sara

    Cool, dass du deine Lehre bei uns machen möchtest! Dein Dossier ist angekommen. Wir sammeln noch bis zu den Herbstferien und schauen danach alle Bewerbungen gemeinsam an. Du hörst spätestens Ende Oktober von uns.

    Dein Berufsbildungsteam
- kind: interview
  from: "Scheduling <scheduling@aerolume.example.org>"
  subject: "Reminder: tomorrow at 11:00"
  text: |
    Hello Hannah,

    Your video interview for Cabin Crew takes place tomorrow at 11:00 UK time with Dominic Reyes. Please join five minutes early from a quiet room and have your passport to hand. If your connection drops, we will ring your mobile.
- kind: rejection
  from: "Maison de repos Les Glycines <direction@glycines.example.org>"
  subject: "Merci pour votre visite"
  text: |
    Chère Madame Mbala,

    Les résidents parlent encore de vous, et l'équipe aussi. Il nous fallait toutefois quelqu'un pour toutes les nuits, ce que votre situation ne permet pas, et c'est donc une autre aide-soignante qui commence le 1er. Vos frais de train vous seront remboursés.

    Martine Collignon
- kind: other
  from: "CareerLift <hello@careerlift.example.org>"
  subject: "Tired of hearing 'unfortunately'?"
  text: |
    "We have decided to move forward with other candidates." Sound familiar? Our coaches rewrite your resume in 48 hours and drill you until interviews feel easy. Book before Sunday and take 30% off the Premium package.

    Unsubscribe from these tips at any time.
- kind: interview
  from: "Prof. Ingeborg Raithel <raithel@th-elbmark.example.org>"
  subject: "W2 Regelungstechnik: Probevortrag"
  text: |
    Sehr geehrter Herr Dr. Mansour,

    die Berufungskommission bittet Sie am 4. Dezember um 9 Uhr zu einer Lehrprobe zum Thema Stabilitätskriterien. Daran schließen sich ein Fachvortrag Ihrer Wahl und eine nichtöffentliche Aussprache an. Den Vortragstitel benötigen wir eine Woche vorher.

    Ingeborg Raithel, Vorsitzende
- kind: other
  from: "Banque du Littoral Ouest <conseil@blo.example.org>"
  subject: "Votre dossier est à l'étude"
  text: |
    Monsieur,

    Suite à notre entretien de jeudi, j'ai transmis votre demande de prêt immobilier au comité des engagements, avec votre contrat de travail et vos trois bulletins de salaire. Je vous appelle dès que j'ai sa réponse.

    Votre conseiller, Hugo Marchais
- kind: rejection
  from: "Birgit Tessmer <tessmer@kanzlei-tessmer.example.org>"
  subject: "Ihre Mappe"
  text: |
    Liebe Frau Kowal,

    Ihre Mappe geht heute per Post an Sie zurück; sie ist zu schön gemacht, um bei uns im Schrank zu liegen. Das Sekretariat übernimmt nun unsere bisherige Auszubildende. Ich bin sicher, dass eine andere Kanzlei schnell zugreift.

    Birgit Tessmer
- kind: confirmation
  from: "Carrières Maison Orsay-Lune <nepasrepondre@orsaylune.example.org>"
  subject: "Candidature enregistrée"
  text: |
    Bonjour Yasmine,

    Votre candidature au poste de conseillère de vente (CDI, Lille) vient d'être enregistrée et transmise à la responsable du magasin. Si votre profil correspond à ses besoins, elle prendra contact avec vous pour un éventuel entretien.

    Ceci est un message automatique.
- kind: interview
  from: "Imogen Sayle <imogen@foldandgrain.example.org>"
  subject: "Coffee?"
  text: |
    Hi Theo,

    We weren't really planning to hire, and then your portfolio turned up and now we keep arguing about it. Fancy coming by the studio next week to talk us through the packaging work and what you'd want from a job here? Any afternoon but Monday.

    Imogen
- kind: rejection
  from: "Personalservice Donaustahl <jobs@donaustahl.example.org>"
  subject: "Bewerbung Schichtleitung"
  text: |
    Sehr geehrter Herr Ing. Wimmer,

    wir danken für Ihre Teilnahme am Hearing. Die Wahl ist auf einen Mitbewerber gefallen, dessen Werdegang unseren Anforderungen noch etwas näher kommt. Gerne halten wir Ihre Daten sechs Monate in Evidenz.

    Mit freundlichen Grüßen
    Mag. Petra Haslinger
- kind: other
  from: "Festival Courts d'Automne <selection@courtsdautomne.example.org>"
  subject: "Résultat de l'appel à candidatures"
  text: |
    Bonjour,

    Nous avons visionné plus de neuf cents films et, malgré ses qualités, « La Marée basse » ne fera pas partie de la compétition. Nous vous offrons deux invitations pour la soirée d'ouverture et espérons découvrir votre prochain court métrage.

    Le comité de programmation
- kind: interview
  from: "Mélanie Ouellet <mouellet@bois-saguenor.example.org>"
  subject: "Changement à cause de la tempête"
  text: |
    Bonjour Monsieur Fortin,

    On annonce quarante centimètres demain, alors ne prenez pas la route. Votre entrevue pour le poste d'électromécanicien se fera plutôt par vidéo, à la même heure. Je vous envoie le lien en matinée.

    Bonne fin de journée,
    Mélanie
- kind: rejection
  from: "Colin Braithwaite <colin@fellfoot-estate.example.org>"
  subject: "Gardens"
  text: |
    Dear Mr Ives,

    It came down to you and one other, and I have spent a week wishing we had two cottages. We have only the one, and she moves into it at Easter. Thank you for the advice about the espaliers, which I intend to follow.

    Colin Braithwaite
- kind: confirmation
  from: "Tim Reinholt <tim@pixelkombuese.example.org>"
  subject: "kurzes Lebenszeichen"
  text: |
    Hey Olga,

    wir haben dich nicht vergessen! Das halbe Team liegt flach, darum hat noch niemand in deine Arbeitsproben geschaut. Du bist für die UX-Stelle ganz normal im Rennen. Nächste Woche weiß ich hoffentlich mehr.

    Tim
- kind: other
  from: "Neil Cartwright <neil@ashby-harriers.example.org>"
  subject: "Treasurer position filled"
  text: |
    Hi all,

    Good news from last night's AGM: Wendy has agreed to take on the club accounts, so you can stop avoiding me at the track. Unfortunately Sunday's long run is off because the towpath is flooded. Applications for the marathon ballot close Friday.

    Neil
- kind: interview
  from: "Rettungsdienst Hochmoor <wache@rd-hochmoor.example.org>"
  subject: "Auswahltag Notfallsanitäter"
  text: |
    Guten Tag Frau Engel,

    Sie sind eine Runde weiter. Am Samstag, 15. Februar, erwarten wir Sie ab 8 Uhr zu Fitnesstest, Fallbeispiel und Einzelgespräch in der Hauptwache. Bitte packen Sie Sportkleidung ein und sagen Sie bis Mittwoch kurz zu.

    Holger Matthes, Wachleiter
- kind: rejection
  from: "Boulangerie Pichavant <fournil@pichavant.example.org>"
  subject: "RE: apprentissage"
  text: |
    Bonjour Enzo, on a déjà notre apprenti pour la rentrée et le fournil est trop petit pour deux. Tente ta chance chez Le Goff près de la gare.
    Mme Pichavant
- kind: interview
  from: "Keisha Monroe <kmonroe@tristate-freightways.example.org>"
  subject: "Road test scheduled"
  text: |
    Mr. Petrenko,

    As the next part of your driver application, you're down for a pre-trip inspection and road test on Monday at 6:30 a.m. at our Dayton terminal. The fleet manager will talk with you afterward. Have your license and medical card with you.

    Keisha, Driver Recruiting
- kind: other
  from: "WG Sonnenallee <wg-dritter-stock@postfach.example.org>"
  subject: "Kennenlernen am Donnerstag?"
  text: |
    Hi Paul,

    aus über sechzig Bewerbungen haben wir fünf Leute rausgesucht, und du bist dabei! Komm um 19 Uhr rum, dann zeigen wir dir das Zimmer und quatschen in der Küche. Miete wären 430 warm, die Katze ist nicht verhandelbar.

    Lotte, Nils und Feli
- kind: confirmation
  from: "Office du personnel <postulations@canton-emplois.example.org>"
  subject: "Juriste à 80 % : votre postulation"
  text: |
    Maître,

    Nous accusons réception de vos documents et vous remercions de l'intérêt porté à l'administration cantonale. Le service concerné procédera à leur examen à l'échéance du délai de mise au concours. Nous vous saurions gré de patienter d'ici là.

    Office du personnel
- kind: rejection
  from: "Apprenticeships <earlycareers@tyneforge.example.org>"
  subject: "Engineering apprenticeship outcome"
  text: |
    Hi Jamie,

    Thanks for coming to our selection day. We're sorry to say we can't offer you a place in this September's intake. The assessors praised your teamwork and suggested more practice with technical drawings. You're welcome to try again next year.

    Early Careers
- kind: interview
  from: "Domaine Carrel-Vigne <paul@carrelvigne.example.org>"
  subject: "pour la cave"
  text: |
    Monsieur, les papiers c'est bien mais je préfère voir les gens. Montez au domaine samedi vers 9 h, on fera le tour des cuves et vous me direz ce que vous savez faire. Si on s'entend, on parlera sous.
    Paul Carrel
- kind: other
  from: "Radio Seewelle <redaktion@seewelle.example.org>"
  subject: "Interviewtermin bestätigt"
  text: |
    Guten Tag Herr Bühler

    Wie abgemacht erwarten wir Sie am Freitag um 7.40 Uhr im Studio. Das Gespräch über das Jubiläum Ihres Jodlerklubs dauert etwa sechs Minuten und wird live gesendet. Dürfen wir ein Stück von der neuen CD spielen?

    Mirjam Odermatt
- kind: confirmation
  from: "Russell Tan <rtan@halcyon-search.example.org>"
  subject: "Where things stand"
  text: |
    Catherine,

    Your papers for the COO role went to the chair on Friday along with the others. The board doesn't meet until the 24th, so silence before then means nothing either way. Do tell me if anything changes on your side.

    Russell
- kind: rejection
  from: "Klinikum Weserbogen <karriere@weserbogen.example.org>"
  subject: "Assistenzarztstelle Innere Medizin"
  text: |
    Sehr geehrter Herr Al-Khatib,

    da wir zum Eintrittstermin die deutsche Approbation voraussetzen, können wir Ihre Bewerbung nicht weiterverfolgen. Eine Einladung zum Gespräch ist uns daher nicht möglich. Für das Anerkennungsverfahren wünschen wir Ihnen viel Erfolg.

    Chefarztsekretariat
- kind: other
  from: "Nadine Roussel <n.roussel@sogemat.example.org>"
  subject: "Entretiens annuels : réservez votre créneau"
  text: |
    Bonjour à toute l'équipe,

    La campagne d'évaluation démarre lundi. Chacun choisit un rendez-vous d'une heure dans mon agenda et remplit d'ici là le bilan de ses objectifs de l'année écoulée. Les souhaits de formation sont à indiquer en dernière page.

    Nadine
- kind: interview
  from: "Elias Brunnhofer <e.brunnhofer@alpenbahn-technik.example.org>"
  subject: "AW: AW: Donnerstag geht bei mir nicht"
  text: |
    Kein Problem, dann Freitag 14 Uhr an der Talstation. Der Betriebsleiter ist auch da und will Sie zu Ihrer Zeit als Maschinist befragen. Gesellenbrief bitte im Original.

    LG Brunnhofer
- kind: confirmation
  from: "Marlstone Libraries <vacancies@marlstone.example.org>"
  subject: "Automatic reply: Library Assistant"
  text: |
    Your email has reached the vacancies mailbox. If you sent an application, please treat this as confirmation that we have it. We regret that we can only write again to people who are shortlisted, and we ask that you do not telephone the branches.
- kind: rejection
  from: "Université de Montclair-sur-Loire <rh-enseignants@umsl.example.org>"
  subject: "Poste MCF 0412, avis du comité"
  text: |
    Madame,

    Le comité de sélection, après avoir entendu les deux rapporteurs, ne vous a pas inscrite sur la liste des candidats auditionnés. Les rapports vous seront communiqués à votre demande une fois la campagne close.

    Le bureau des personnels enseignants
- kind: interview
  from: "Ruedi Gasser <info@gasser-gartenbau.example.org>"
  subject: "Schnuppern"
  text: |
    Hoi Luca

    Du willst also bei uns in die Lehre. Dann komm nächste Woche Dienstag und Mittwoch mit auf die Baustelle, viertel vor sieben beim Magazin. Regenjacke und Zmittag selber mitnehmen. Am zweiten Abend sitzen wir kurz zusammen.

    Gruess Ruedi
- kind: other
  from: "Consular Appointments <noreply@visadesk.example.org>"
  subject: "Interview appointment confirmation"
  text: |
    Your visitor visa interview is scheduled for July 15 at 8:45 a.m. Bring your passport, the application confirmation page, one photograph and the fee receipt. Electronic devices are not permitted inside the consulate. Applicants arriving late will have to rebook.
- kind: rejection
  from: "Svenja Dorn <svenja@gruenstrom-labs.example.org>"
  subject: "Danke für deine Zeit"
  text: |
    Hi Kaan,

    wir haben lange diskutiert, und fachlich gab es nichts zu meckern. Bei Gehalt und Remote-Anteil liegen wir aber so weit auseinander, dass wir dir kein Angebot machen werden. Lieber sage ich das jetzt offen, als dich hinzuhalten.

    Svenja
- kind: interview
  from: "Clinique du Parc Fleuri <soins@parcfleuri.example.org>"
  subject: "Candidature IDE de nuit"
  text: |
    Bonjour Madame Texier,

    Notre cadre de santé, M. Benali, propose de vous rencontrer lundi 9 à 17 h 30, avant la relève. Une visite du service est prévue dans la foulée. Pourriez-vous apporter votre diplôme d'État et votre numéro ordinal ?

    Secrétariat de la direction des soins
- kind: confirmation
  from: "Spedition Mahlke <buero@mahlke.example.org>"
  subject: "Führerschein"
  text: |
    Hallo Herr Ionescu,

    Ihr Schreiben wegen der Fahrerstelle haben wir. Auf dem Foto vom Führerschein fehlt die Rückseite, schicken Sie die noch hinterher? Dann kommt alles zusammen zum Chef auf den Stapel.

    Gruß, Anke Mahlke
- kind: other
  from: "Régie Dumarais <locations@dumarais.example.org>"
  subject: "Votre dossier de candidature nous est parvenu"
  text: |
    Madame, Monsieur,

    Nous avons reçu votre inscription pour le 3,5 pièces de l'avenue des Tilleuls, ainsi que l'extrait de l'office des poursuites. Les candidatures seront soumises au propriétaire en fin de semaine. Seul le locataire choisi sera contacté par téléphone.

    Service location
- kind: interview
  from: "Gordon Achebe <gachebe@lakemont-college.example.org>"
  subject: "Campus visit"
  text: |
    Dear Dr. Silverman,

    My colleagues and I would be delighted to bring you out as one of our finalists for the position in economics. The day includes a job talk, lunch with students and half an hour with the dean. Does February 3 or February 10 suit you? We'll book the flight.

    Gordon
- kind: rejection
  from: "Amberley Vets <practice@amberleyvets.example.org>"
  subject: "Tomorrow's interview"
  text: |
    Dear Chloe,

    Please don't make the journey tomorrow. A nurse from our sister surgery has asked to transfer, and we are obliged to give her the post, so there is no longer anything to interview for. I apologise for the short notice.

    Ruth Penhale
- kind: interview
  from: "Sélection publique <selection@emploi-regional.example.org>"
  subject: "Attaché budget (réf. AFG-118) : épreuve orale"
  text: |
    Monsieur Vandersteen,

    Ayant réussi le test informatisé, vous êtes attendu à l'épreuve orale le 28 janvier à 10 h 45, à Namur. Vous disposerez de trente minutes pour préparer un cas pratique. Toute absence non justifiée entraîne l'exclusion de la procédure de recrutement.
- kind: other
  from: "Freiwillige Feuerwehr Ebersau <kommando@ff-ebersau.example.org>"
  subject: "Bewerb am Samstag abgesagt"
  text: |
    Kameradinnen und Kameraden,

    der Leistungsbewerb fällt leider aus, die Wiese steht unter Wasser. Ein Ersatztermin wird gesucht. Die Einladung zum Grillen im Zeughaus bleibt aufrecht, Beginn 17 Uhr. Wer Salat bringt, meldet sich bei der Gerti.

    Euer Kommandant
- kind: rejection
  from: "Isabelle Nadeau <inadeau@assurances-boreal.example.org>"
  subject: "Suivi de votre entrevue"
  text: |
    Bonjour Madame Joseph,

    Ce fut un plaisir d'échanger avec vous mardi dernier. Notre choix s'est cependant arrêté sur une autre personne pour le rôle d'experte en sinistres. Je demeure disponible si vous désirez une rétroaction.

    Bon succès dans vos démarches,
    Isabelle Nadeau
- kind: confirmation
  from: "Fablewire <robots@fablewire.example.org>"
  subject: "It didn't go into a black hole"
  text: |
    Beep boop, Nadia. Your resume for Site Reliability Engineer has landed, and an actual human with actual coffee is going to read it. That usually takes us about ten days. Meanwhile, go outside, pet a dog, and resist refreshing your inbox.
- kind: interview
  from: "Recruiting Nordlicht Versicherung <talente@nordlicht-vers.example.org>"
  subject: "Assessment-Center Traineeprogramm"
  text: |
    Sehr geehrte Frau Özdemir,

    wir freuen uns, Sie am 12. und 13. März zu unserem Assessment-Center in Hamburg zu begrüßen. Es erwarten Sie eine Gruppenübung, eine Fallstudie und ein strukturiertes Interview. Ein Hotelzimmer ist reserviert. Bitte bestätigen Sie die Teilnahme im Portal.
- kind: rejection
  from: "Vic Santoro <vic@santorosdeli.example.org>"
  subject: "counter"
  text: |
    Hi Brianna. Ended up giving the hours to my nephew. Family, what can you do. You'd have been better at it. Stop in for a sandwich on me sometime.
    Vic
- kind: other
  from: "Mathis Leclerc <m.leclerc@etu-socio.example.org>"
  subject: "Demande d'entretien"
  text: |
    Bonjour Madame,

    Étudiant en master de sociologie, je prépare un mémoire sur le travail de nuit. Accepteriez-vous un entretien anonyme d'une heure sur votre parcours professionnel ? Le lieu et la date seraient à votre convenance. Je ne peux malheureusement offrir qu'un café.

    Mathis Leclerc
- kind: confirmation
  from: "Hotel Silberdistel <jobs@silberdistel.example.org>"
  subject: "Danke für Ihre Bewerbung an der Rezeption"
  text: |
    Liebe Frau Moser,

    es freut uns, dass Sie die Wintersaison bei uns verbringen möchten. Ihre Unterlagen liegen jetzt bei unserer Front-Office-Managerin, die sie in den kommenden Tagen durchgeht. Danach hören Sie wieder von uns.

    Sonnige Grüße aus dem Montafon
- kind: interview
  from: "Samia Belkacem <samia@octetbleu.example.org>"
  subject: "Ton exercice"
  text: |
    Salut Rémi,

    Deux tests échouent, dommage, mais ton découpage nous a intrigués. On aimerait que tu viennes le défendre devant Hugo et moi, une heure en partage d'écran. C'est la dernière étape avant qu'on tranche pour le CDI. Jeudi 16 h ?

    Samia
- kind: rejection
  from: "Gemeinde Oberwilen <kanzlei@oberwilen.example.org>"
  subject: "Stelle Mitarbeiter Werkhof"
  text: |
    Sehr geehrter Herr Imhof

    Der Gemeinderat hat die Stelle an seiner Sitzung vom 6. Mai anderweitig vergeben. Wir bedauern, Ihnen keinen besseren Bescheid geben zu können, und danken Ihnen für die Bereitschaft, sich in den Dienst unseres Dorfes zu stellen.

    Die Gemeindeschreiberin
- kind: other
  from: "Dad <g.whitlock@homemail.example.org>"
  subject: "how did it go"
  text: |
    Well? Your mother says I'm not to ask about the interview so I'm asking about the weather, and also the interview. If it's a rejection they're idiots. Are you still coming Sunday? I need someone to hold the ladder.
- kind: interview
  from: "Shona McAteer <shona@clydebank-homewares.example.org>"
  subject: "Sales Assistant: group session"
  text: |
    Hi Aiden,

    Thanks for applying for one of our Christmas roles. We'd love to see you at a group interview in store on Wednesday 23 October, 6pm to 7.30pm. Dress is casual. Reply YES to keep your place.

    Shona, Deputy Manager
- kind: confirmation
  from: "Restaurant L'Ardoise Verte <cuisine@ardoiseverte.example.org>"
  subject: "Re: commis"
  text: |
    Bonjour, c'est la femme du chef. J'ai bien votre CV, je l'ai punaisé au-dessus du passe pour qu'il le voie. Il n'a encore choisi personne. Laissez-lui passer le week-end de la Pentecôte.
- kind: rejection
  from: "Intérim Sambre Plus <agence@sambreplus.example.org>"
  subject: "Mission magasinier Gosselies"
  text: |
    Bonjour Monsieur Russo,

    L'entreprise nous signale que son équipe est complète et retire sa demande. Votre candidature pour cette mission s'arrête donc ici. Votre inscription à l'agence reste bien sûr valable pour d'autres offres.

    Bonne journée,
    Aurélie
- kind: interview
  from: "Dr. Henrik Lauterbach <lauterbach@lauterbach-partner.example.org>"
  subject: "Vertraulich"
  text: |
    Sehr geehrte Frau Vogt,

    der Inhaber hat Ihre Unterlagen gelesen und würde sich gern selbst ein Bild machen, bevor er die Geschäftsführung in fremde Hände gibt. Er schlägt ein Mittagessen am 21. in Bielefeld vor, unter vier Augen. Darf ich ihm zusagen?

    Ihr Henrik Lauterbach
- kind: other
  from: "Kulturamt Rheinstetten-Nord <foerderung@kulturamt-rn.example.org>"
  subject: "Eingang Ihrer Bewerbung"
  text: |
    Sehr geehrter Herr Falk,

    die Bewerbung Ihres Chores um den Kulturpreis der Stadt ist fristgerecht angekommen, die Tonaufnahmen ebenfalls. Die Jury tagt im Oktober. Über die Vergabe des Preisgeldes informieren wir alle teilnehmenden Vereine schriftlich.
- kind: rejection
  from: "Sunridge Medical Center <noreply@sunridgemed.example.org>"
  subject: "Status change"
  text: |
    Candidate: Tanya Brooks
    Job: Respiratory Therapist, Days (R-20931)
    Previous status: In review
    Current status: No longer under consideration

    This message was sent by our careers system. Replies are not monitored.
- kind: interview
  from: "Crèche Les Lucioles <direction@lucioles.example.org>"
  subject: "Confirmation de notre rendez-vous"
  text: |
    Bonjour Madame Da Silva,

    Comme convenu par téléphone, je vous reçois mardi à 13 h pour le poste d'auxiliaire de puériculture. C'est l'heure de la sieste : merci de frapper à la vitre du bureau plutôt que de sonner.

    À mardi,
    Florence Aubry
- kind: confirmation
  from: "Public Service Recruitment <updates@ps-recruit.example.org>"
  subject: "Policy Adviser 381204: revised timetable"
  text: |
    Dear Mr Hussain,

    More than six hundred people applied for this campaign and the sift is taking longer than advertised. The interview dates in the candidate pack therefore no longer apply. Your application is still being assessed, and we now expect to release results in the week of 14 July.
- kind: rejection
  from: "Malerbetrieb Kuschel <kuschel@farbe-kuschel.example.org>"
  subject: "wegen gestern"
  text: |
    Hallo Dennis,

    hab drüber geschlafen. Sauber streichen kannst du, aber ohne Führerschein krieg ich dich morgens nicht auf die Baustellen. Wird also nichts mit uns. Das Geld für den Probetag ist überwiesen.

    Gruß Bernd
- kind: other
  from: "Chauffage Marleix <planning@marleix.example.org>"
  subject: "Entretien reporté"
  text: |
    Bonjour,

    Nous sommes au regret de déplacer l'entretien prévu ce jeudi, notre technicien étant souffrant. Il passera le lundi 20 entre 8 h et 12 h. Pensez à dégager l'accès à la chaudière et à l'éteindre une heure avant.

    Le planning
- kind: interview
  from: "Bev Tranter <bev@tranterscoaches.example.org>"
  subject: "school runs"
  text: |
    Morning Alan, Keith's read your letter and says can you pop in the yard Thursday once the buses are back, tennish. He'll want a natter and to see you take the 33-seater round the block. Mind the dog.
    Bev
- kind: rejection
  from: "Fondation Clairmatin <rh@clairmatin.example.org>"
  subject: "Éducateur social à 70 %"
  text: |
    Monsieur,

    La subvention qui devait financer ce poste n'a pas été reconduite par le canton. Nous sommes contraints de renoncer à tout engagement et mettons un terme à la procédure. Vous pouvez joindre ce message à vos preuves de recherches d'emploi.

    Avec nos regrets,
    Pascal Monnier
- kind: confirmation
  from: "Institut für Zellbiophysik <sekretariat@izbp.example.org>"
  subject: "Promotionsstelle AG Wendt"
  text: |
    Sehr geehrte Frau Rao,

    hiermit bestätige ich den Erhalt Ihres Motivationsschreibens samt Notenübersicht. Frau Professorin Wendt wird die Einsendungen nach Ablauf der Frist am 31. Mai begutachten. Von Ihrer Seite ist derzeit nichts weiter erforderlich.

    Ute Bergmann
- kind: interview
  from: "Apotheke am Stadttor <chefin@stadttor-apotheke.example.org>"
  subject: "PTA in Teilzeit"
  text: |
    Liebe Frau Nguyen,

    vielen Dank für Ihre sympathische Bewerbung. Ich würde Sie gern zu einem persönlichen Gespräch einladen, am liebsten am kommenden Mittwoch in der Mittagspause um 13:15 Uhr. Klingeln Sie dann einfach an der Notdienstklappe.

    Herzliche Grüße
    Cordula Rehbein
- kind: other
  from: "Graduate Admissions <admissions@harrowgate-tech.example.org>"
  subject: "An update on your application"
  text: |
    Dear Wei,

    The faculty has finished reviewing candidates for the Master of Science in Statistics, and I am sorry that we cannot offer you admission for the fall semester. Our online certificate courses remain open for enrollment at the standard tuition rate.

    Dean of Admissions
- kind: rejection
  from: "Lucinda Marsh <lucinda@peregrine-books.example.org>"
  subject: "Good news and less good"
  text: |
    Dear Oscar,

    The good: your copy-editing test was the second best of ninety. The less good: we have a single desk, and the best one said yes this morning. May I pass your name to a friend at another press?

    Warmly,
    Lucinda
- kind: interview
  from: "Recrutement Distrimax <video@distrimax.example.org>"
  subject: "À vous de jouer : entretien vidéo différé"
  text: |
    Bonjour Océane,

    Pour poursuivre votre candidature de manager de rayon, enregistrez vos réponses à quatre questions depuis votre espace avant dimanche minuit. Vous aurez deux minutes par question et droit à un essai. Un téléphone suffit.

    L'équipe recrutement
- kind: confirmation
  from: "Étude Brassard Notaires <info@brassardnotaires.example.org>"
  subject: "Votre courriel du 4 novembre"
  text: |
    Bonjour Madame Lavoie,

    Me Brassard me prie de vous dire qu'elle a votre curriculum vitæ en main pour le poste d'adjointe juridique. Elle n'a pas terminé sa réflexion et souhaite en discuter avec son associé, absent jusqu'au 18.

    Salutations,
    Johanne
- kind: other
  from: "Carsten Niebuhr <c.niebuhr@postfach.example.org>"
  subject: "Kannst du mal drüberlesen?"
  text: |
    Hi Schwesterherz,

    anbei meine Bewerbung für die Hafenbehörde. Nach drei Absagen traue ich meinem eigenen Anschreiben nicht mehr. Klingt „über eine Einladung zum Gespräch freue ich mich“ zu altbacken? Sei ruhig gemein.

    Carsten
- kind: interview
  from: "Alicia Fontaine <afontaine@granitepeak-bank.example.org>"
  subject: "Phone screen for Teller position"
  text: |
    Good afternoon Mr. Yang,

    I reviewed your application and have a few questions about your cash handling experience and availability. I have reserved Tuesday at 10:15 a.m. Mountain for a brief phone interview. Let me know if the number on your resume is still the best one.

    Alicia Fontaine
- kind: rejection
  from: "Bewerbermanagement Kaufrausch <noreply@kaufrausch.example.org>"
  subject: "Rückmeldung zu Ihrer Initiativbewerbung"
  text: |
    Guten Tag Frau Baric,

    wir haben in allen Filialen Ihrer Region nachgefragt. Momentan gibt es keine Vakanz, die zu Ihren Kenntnissen passt, weshalb wir Ihnen absagen müssen. Ihre Daten werden gemäß unseren Datenschutzhinweisen nach 90 Tagen entfernt.
- kind: other
  from: "Liste Vivre à Brénod <contact@vivreabrenod.example.org>"
  subject: "Pourquoi je retire ma candidature"
  text: |
    Chers habitants,

    C'est avec regret que je renonce à me présenter aux municipales, pour raisons de santé. Claire Vuillod conduira notre liste. Elle vous donne rendez-vous vendredi à la salle des fêtes pour un échange sur l'avenir de l'école.

    Gérard Pochon
- kind: confirmation
  from: "QuickHire <notify@quickhire.example.org>"
  subject: "Sent to Maple Street Dental"
  text: |
    Your application for Dental Hygienist was delivered to Maple Street Dental, Columbus, OH.

    Included: resume, state license, three screening answers.

    The employer will get in touch directly if they want to go further. We'll let you know when they open it.
- kind: interview
  from: "Nettoyage Éclat Net <fatou@eclatnet.example.org>"
  subject: "demain"
  text: |
    Bonjour madame, pour les heures de ménage que vous cherchez, vous pouvez venir au bureau demain 11h ? 8 rue des Forges, 1er étage. On discute un petit quart d'heure. Fatou
- kind: rejection
  from: "Théâtre de la Passerelle Rouge <technique@passerellerouge.example.org>"
  subject: "Saison prochaine"
  text: |
    Cher Antoine,

    J'aurais aimé t'écrire autre chose. La régie lumière ira à Maud, qui connaît la maison depuis six ans. Tu n'as rien raté lors de notre rencontre, je tiens à ce que tu le saches.

    Amitiés,
    Gaspard
- kind: other
  from: "Tidewell Support <support@tidewell.example.org>"
  subject: "Re: application keeps closing"
  text: |
    Hi Morgan,

    Thanks for the logs. Unfortunately the application rejects files over 2 GB in the current version. Our engineers are reviewing a fix. If you have fifteen minutes tomorrow, I can set up a video call and show you a workaround.

    Eli
- kind: confirmation
  from: "Pfarramt St. Gallus <pfarramt@stgallus-ried.example.org>"
  subject: "Mesmerdienst"
  text: |
    Grüss Gott Herr Tobler

    Ihr Brief lag am Montag im Kasten, vergelt's Gott. Wen wir anstellen, berät die Kirchenpflege erst nach Pfingsten. Bis dahin ist er bei mir gut aufgehoben.

    Agnes Frick, Sekretariat
- kind: interview
  from: "Justizvollzug Ausbildung <auswahl@jva-tannhorst.example.org>"
  subject: "Raumänderung"
  text: |
    Sehr geehrter Herr Kruse,

    Ihr Eignungstest für den allgemeinen Vollzugsdienst am 7. Oktober findet nicht im Schulungshaus statt, sondern im Verwaltungsgebäude, Eingang Nord. Beginn bleibt 7:45 Uhr. Mobiltelefone sind an der Pforte abzugeben.

    Die Ausbildungsleitung
- kind: other
  from: "Samantha Reid <s.reid@oakhurst-homes.example.org>"
  subject: "Reference request for Daniel Moss"
  text: |
    Dear Ms Kapoor,

    Daniel Moss has applied for a support worker position with us and, following his interview, named you as his former supervisor. Could you confirm his dates of employment and whether you would employ him again? A reply by Friday would help us greatly.

    Samantha Reid
- kind: rejection
  from: "Bâtiments Verdier <rh@verdier-btp.example.org>"
  subject: "Conducteur de travaux H/F"
  text: |
    Monsieur,

    Nous avons examiné votre candidature avec attention. Votre expérience, essentiellement acquise en maison individuelle, ne correspond pas aux chantiers d'ouvrages d'art que nous menons. Nous ne pouvons donc la retenir et vous souhaitons d'aboutir rapidement.

    Le service des ressources humaines
- kind: interview
  from: "Yusuf Demirel <yusuf@ledgerloom.example.org>"
  subject: "Your onsite agenda"
  text: |
    Hi Grace,

    Here's the plan for Thursday:
    10:00 system design with Pavel
    11:00 pair programming with June
    12:00 lunch (not scored, promise)
    1:00 conversation with the hiring manager

    Your badge will be waiting in the lobby. Any dietary needs?

    Yusuf
- kind: other
  from: "Fahrschule Blinker <team@fs-blinker.example.org>"
  subject: "Einladung zur Prüfung"
  text: |
    Hallo Melina,

    dein Antrag ist durch, und wir haben einen Termin für deine praktische Prüfung: 14. August, 9:10 Uhr. Als Bewerberin um die Klasse B brauchst du Ausweis und Brille. Bei einer Absage unter drei Tagen wird die Gebühr leider trotzdem fällig.
- kind: confirmation
  from: "CHU de Valdorne <recrutement@chu-valdorne.example.org>"
  subject: "Manipulateur en radiologie : dossier en cours d'examen"
  text: |
    Bonjour Monsieur Perrin,

    En réponse à votre relance, je vous confirme que votre dossier se trouve toujours auprès de l'encadrement du pôle imagerie. Aucune décision n'a été prise à ce jour. Les congés d'été allongent un peu nos délais.

    Bien cordialement,
    Lydie Caron
- kind: interview
  from: "Metzgerei Obermaier <resi@metzgerei-obermaier.example.org>"
  subject: "Theke"
  text: |
    Grüß Gott Frau Lang, schreiben ist nicht so meins. Stellen Sie sich doch am Samstag von acht bis zwölf mit hinter die Theke, da merkt man am schnellsten, ob die Arbeit was für Sie ist. Schürze gibt's von uns.
    Resi Obermaier
- kind: rejection
  from: "St Aldhelm's Primary <head@staldhelms.example.org>"
  subject: "Year 2 class teacher"
  text: |
    Dear Miss Doyle,

    Thank you for the lesson you taught on Monday; the children were thoroughly absorbed. The governors have nevertheless appointed a candidate with experience of leading phonics. I would be happy to talk through the panel's notes if that would help with future applications.

    Margaret Ellery
- kind: other
  from: "Hydro Laurentie <clients@hydrolaurentie.example.org>"
  subject: "Interruption planifiée pour entretien"
  text: |
    Bonjour,

    Des travaux d'entretien au poste de Sainte-Adèle nous obligent à couper le courant à votre adresse le 12 juin, de 9 h à 13 h. Nous regrettons les inconvénients. L'heure du rétablissement sera mise à jour dans notre application.
- kind: rejection
  from: "Redaktion Tagblatt am See <chefredaktion@tagblatt-see.example.org>"
  subject: "Volontariat"
  text: |
    Liebe Frau Sommer,

    man soll die Nachricht in den ersten Satz stellen, also: Sie sind es nicht geworden. Ihre Reportage über den Fährmann hat es bis in die letzte Runde geschafft. Schreiben Sie bitte unbedingt weiter.

    Konrad Eberle
- kind: interview
  from: "Horlogerie Aubert-Sandoz <rh@aubertsandoz.example.org>"
  subject: "Test à l'établi"
  text: |
    Madame,

    Donnant suite à votre postulation d'opératrice en assemblage, nous avons l'avantage de vous convier à un test de dextérité, suivi d'une discussion avec le chef d'atelier. Nous vous attendons le 5 septembre à 8 h au Locle. Le matériel est fourni.

    Meilleures salutations,
    Céline Matthey
- kind: confirmation
  from: "Joanne Birtles <joanne@birtlesflorist.example.org>"
  subject: "Sorry!!"
  text: |
    Hi Maisie, just found your email about the shop job sitting in my junk folder, how awful of me. You're not too late. I've put you in with the others and will have a proper read once Mother's Day is out of the way.
    Jo
- kind: interview
  from: "Schulleitung Sek Mühlematt <schulleitung@muehlematt.example.org>"
  subject: "Probelektion Französisch"
  text: |
    Guten Tag Herr Aebi

    Nach dem erfreulichen ersten Austausch möchte die Findungskommission Sie im Unterricht erleben. Vorgesehen ist der 18. März, dritte Lektion, mit der Klasse 8b. Das Thema dürfen Sie frei wählen. Im Anschluss besprechen wir Pensum und offene Fragen.

    Thomas Wyss
- kind: rejection
  from: "Taxi Gégé <gerard@taxigege.example.org>"
  subject: "Re: chauffeur le week-end"
  text: |
    Ah mince, à deux jours près ! J'ai trouvé quelqu'un lundi. Désolé et bonne route à vous.

    Gégé
- kind: other
  from: "County Jury Office <jury@wexfordcounty.example.org>"
  subject: "You have not been selected"
  text: |
    Dear Ms. Patel,

    Thank you for appearing and answering the attorneys' questions on Monday. The panel has been filled and you were not selected for the trial. Your jury service is now complete. A certificate of attendance for your employer is attached.
- kind: confirmation
  from: "Magistrat Steinbrück <personalamt@steinbrueck.example.org>"
  subject: "GZ PA-114/25"
  text: |
    Sehr geehrter Herr Novak,

    Ihr Ansuchen um Aufnahme in den städtischen Dienst als Amtssachverständiger ist am 3. Februar hieramts eingelangt und wurde in Bearbeitung genommen. Über den Ausgang des Objektivierungsverfahrens ergeht eine gesonderte Verständigung.

    Für den Magistrat
    Kogler
- kind: interview
  from: "Hank Delacroix <hank@bayoubend-marine.example.org>"
  subject: "Re: deckhand"
  text: |
    Can't tell much from a resume. Call me tomorrow after 5 when I'm off the water and tell me what boats you've worked. Figure on half an hour.

    Capt. Hank
- kind: other
  from: "Éditions du Héron Gris <manuscrits@herongris.example.org>"
  subject: "Votre envoi"
  text: |
    Madame,

    Notre comité a lu votre roman avec intérêt, mais ne l'a malheureusement pas retenu : il ne s'inscrit pas dans notre ligne éditoriale. Le manuscrit peut vous être retourné contre une enveloppe affranchie. Nous vous souhaitons de trouver une maison qui saura le défendre.
- kind: rejection
  from: "Talent Team Datenhafen <talent@datenhafen.example.org>"
  subject: "Update: Data Engineer (m/w/d)"
  text: |
    Hallo Herr Sahin,

    seit dieser Woche gilt bei uns ein konzernweiter Einstellungsstopp. Die Position wurde deshalb zurückgezogen, und auch das angekündigte Zweitgespräch entfällt ersatzlos. Es tut uns leid, dass wir den Prozess so beenden müssen.

    Viele Grüße
    Annika Roloff
- kind: interview
  from: "Pierre-Luc Bergeron <plb@studio-harfang.example.org>"
  subject: "On jase?"
  text: |
    Allô Camila,

    Ta démo d'animation a fait le tour du studio. Aurais-tu une petite demi-heure vendredi avant-midi pour jaser du poste avec moi pis notre directrice artistique? Rien de formel, caméra ouverte si ça te tente.

    Pierre-Luc
- kind: confirmation
  from: "Volunteer Street Housing <people@vshousing.example.org>"
  subject: "Finance Manager vacancy: acknowledgement"
  text: |
    Dear Mr Osei,

    This is to let you know that your CV and supporting statement reached us before the deadline. They will be scored against the person specification by a panel of three. An optional equality monitoring form is attached and is kept separate from your application.

    People Team
- kind: rejection
  from: "Cabinet dentaire des Arcades <dr.lenoir@arcades-dentaire.example.org>"
  subject: "Après votre matinée chez nous"
  text: |
    Bonjour Sarah,

    Vous êtes douce avec les patients et très ponctuelle. Le rythme à deux fauteuils demande pourtant une autonomie que vous n'avez pas encore, et je préfère que nous en restions là. Vous pouvez déposer la blouse à l'accueil quand vous passez dans le quartier.

    Dr Lenoir
- kind: other
  from: "Kleingartenverein Abendrot <vorstand@kgv-abendrot.example.org>"
  subject: "Vorstellungsgespräch beim Vorstand"
  text: |
    Liebe Familie Marquardt,

    nach zwei Jahren Warteliste ist es so weit: Parzelle 37 wird frei. Wir bitten alle Bewerber, sich am Sonntag um 10 Uhr im Vereinsheim vorzustellen. Die Ablöse für Laube und Obstbäume beträgt laut Gutachten 2.800 Euro.

    Gut Grün!
    Der Vorstand
- kind: interview
  from: "Fire and Rescue Recruitment <join@northvale-fire.example.org>"
  subject: "Wholetime firefighter: practical assessment"
  text: |
    Dear Ms Kerrigan,

    Congratulations on reaching stage three. Please report to the training ground at 08:00 on 17 May for the ladder climb, equipment carry and confined space tests. Bring water and your signed medical declaration. Only one alternative date is available, so tell us promptly if you cannot attend.
- kind: rejection
  from: "Commune de Fontenelle-sur-Ourthe <college@fontenelle.example.org>"
  subject: "Décision du Collège communal"
  text: |
    Madame,

    En sa séance du 12 mars, le Collège a procédé à la désignation d'une employée d'administration pour le service population. Son choix ne s'est pas porté sur vous. Nous vous remercions d'avoir pris part aux épreuves.

    La Directrice générale
- kind: confirmation
  from: "Jobportal Stellenfink <status@stellenfink.example.org>"
  subject: "Neuigkeiten zu deiner Bewerbung"
  text: |
    Hallo Marvin,

    die Kühlhaus Nord GmbH hat deine Bewerbung als Fachlagerist heute um 9:42 Uhr geöffnet. Aktueller Stand: wird geprüft. Dieses Unternehmen antwortet im Schnitt innerhalb von acht Tagen. Sobald sich etwas tut, sagen wir dir Bescheid.
- kind: other
  from: "Research Team <research@budgetbee.example.org>"
  subject: "You're invited to a 30-minute interview"
  text: |
    Hi Taylor,

    You've been using our savings application for a year, and we'd love to hear what annoys you about it. Pick a slot for a video interview with our product team next week. Every customer who takes part gets a $40 gift card.
- kind: interview
  from: "Lycée Sainte-Colombe <direction@stecolombe.example.org>"
  subject: "Erreur de notre part"
  text: |
    Monsieur,

    Le refus que vous avez reçu hier était destiné à un homonyme ; veuillez nous en excuser. Votre candidature de professeur de mathématiques nous intéresse au contraire vivement, et la directrice vous attend jeudi à 11 h si vous êtes toujours disponible.

    Le secrétariat
- kind: rejection
  from: "Tierpark Eichengrund <verwaltung@eichengrund.example.org>"
  subject: "Ausbildung Tierpflege"
  text: |
    Liebe Johanna,

    auf zwei Ausbildungsplätze kamen diesmal 340 Zuschriften. Deine gehört leider nicht zu denen, die wir ausgewählt haben. Mit einem Praktikum im Tierheim oder auf einem Hof stehen die Chancen beim nächsten Mal besser.

    Alles Gute für deinen Schulabschluss!
- kind: interview
  from: "Dr Anil Chaudhary <a.chaudhary@fenwick-institute.example.org>"
  subject: "Time zones"
  text: |
    Dear Lucía,

    I read your application for the postdoc on the train and have a page of questions, which is a good sign. Could you show the group fifteen minutes of your thesis work online and then stay on to talk with me? Our 3pm Tuesday should be your late morning.

    Anil
- kind: other
  from: "Conseillère emploi <s.vidal@cap-insertion.example.org>"
  subject: "Convocation à un entretien de suivi"
  text: |
    Monsieur,

    Je vous recevrai le 4 février à 9 h 30 pour le point trimestriel sur votre accompagnement. Apportez le relevé de vos candidatures et les réponses obtenues. Ce rendez-vous est obligatoire pour le maintien de votre allocation.

    Sandrine Vidal
- kind: rejection
  from: "Ironbridge Security <recruiting@ironbridgesec.example.org>"
  subject: "Thank you for your interest"
  text: |
    Dear Terrence,

    The overnight guard position at our Newark site has now been filled, so we won't be moving ahead with your candidacy. New openings are posted every Monday, and we encourage you to apply for any that fit your schedule.

    Sincerely,
    Recruiting
- kind: confirmation
  from: "Menuiserie Charlier <atelier@charlier-bois.example.org>"
  subject: "bien arrivé"
  text: |
    Bonjour Théo, ta lettre pour l'apprentissage est sur mon bureau avec tes bulletins. J'attends de savoir si j'ai le gros chantier de l'école avant de dire oui ou non à qui que ce soit. Compte quinze jours.
    J. Charlier
- kind: interview
  from: "Personalbüro Mürztal Papier <hr@muerztalpapier.example.org>"
  subject: "Terminverschiebung Bewerbungsgespräch"
  text: |
    Sehr geehrte Frau Steiner,

    unser Leiter Controlling ist am 14. kurzfristig auf Dienstreise. Wir möchten Ihr Gespräch daher auf den 16. Jänner, 10 Uhr, verlegen. Ort und Teilnehmerkreis ändern sich nicht. Geben Sie mir bitte Bescheid, ob sich das für Sie ausgeht.

    Karin Zöchling
- kind: other
  from: "Rosalind Hay <ros.hay@homemail.example.org>"
  subject: "With regret"
  text: |
    Dear Tom and Aisha,

    Thank you for the beautiful invitation. After much thought we have had to decide against coming, as Peter's hip won't manage the flight. We wish you every happiness for the future, and a rather heavy parcel is on its way.

    Aunt Ros
- kind: rejection
  from: "Hof Wiesengrund <familie@hof-wiesengrund.example.org>"
  subject: "Re: Mitarbeit ab April"
  text: |
    Hallo Merle,

    wir geben die Kühe im Frühjahr ab, das haben wir über Weihnachten schweren Herzens beschlossen. Damit brauchen wir auch niemanden mehr im Stall. Warte also nicht auf uns, wenn du woanders unterschreiben kannst.

    Hinnerk und Silke
- kind: interview
  from: "Ambulances du Ried <exploitation@ambu-ried.example.org>"
  subject: "Votre candidature d'ambulancier"
  text: |
    Bonjour Monsieur Klein,

    Nous souhaitons vous voir en entretien d'embauche cette semaine. Trois créneaux restent libres : mercredi 9 h, mercredi 15 h ou vendredi 10 h 30. Indiquez-moi votre préférence par retour de mail.

    Cordialement,
    Estelle Muller
- kind: confirmation
  from: "Ashcombe Hotels <careers@ashcombehotels.example.org>"
  subject: "What happens next"
  text: |
    Hello Ioana,

    Thanks for putting yourself forward as Head Housekeeper. Our process has three parts: we read your application, we invite a few people to interview, and we make an offer. You're at part one. We aim to update everybody within a fortnight.
- kind: other
  from: "Weinhandlung Korkenzieher <news@korkenzieher.example.org>"
  subject: "Dürfen wir uns vorstellen?"
  text: |
    Liebe Weinfreunde,

    sechs junge Winzer bewerben sich um einen Platz in unserem Regal, und Sie sind die Jury! Wir laden herzlich zur Probe am 9. Mai ein. Karten kosten 25 Euro, gute Gespräche inklusive. Der Apriltermin ist leider schon ausgebucht.
- kind: rejection
  from: "Marc-André Roy <maroy@transport-kamou.example.org>"
  subject: "Votre essai routier"
  text: |
    Bonjour Monsieur Singh,

    Votre essai s'est très bien déroulé, félicitations. Notre assureur exige par contre trois ans de classe 1 et refuse de faire une exception. Je ne peux donc pas vous embaucher. Réécrivez-moi quand vous aurez le millage.

    Marc-André
- kind: interview
  from: "Maureen Oakes <maureen@oakesandson.example.org>"
  subject: "Your letter"
  text: |
    Dear Mr Finch,

    Ours is not work that suits everybody, and my husband likes to sit down with a person before taking them on. Would you call at the funeral home on Monday at half past three? Please use the side entrance, as a family will be with us at the front.

    Maureen Oakes
- kind: other
  from: "Club des Archers de Meyrin-Est <comite@archers-me.example.org>"
  subject: "Votre candidature est acceptée"
  text: |
    Cher Monsieur,

    Le comité a validé votre demande d'adhésion. Vous êtes invité à une séance d'essai samedi à 10 h, arc prêté par le club. La cotisation annuelle de 180 francs est payable à réception du bulletin de versement.

    Sportivement,
    Le secrétaire
- kind: rejection
  from: "Ben Sorensen <ben@tallgrass-ag.example.org>"
  subject: "Re: Any news?"
  text: |
    Oh no, Kayla, I thought someone had told you. Our new agronomist started two weeks ago. You should have heard that from us without having to ask, and I apologize.

    Ben
- kind: interview
  from: "Pflegeheim Sonnenhalde <pdl@sonnenhalde.example.org>"
  subject: "Einblickstag"
  text: |
    Liebe Frau Tesfay

    Gerne bestätige ich Ihnen den Probearbeitstag vom 2. Juli auf der Wohngruppe 3. Sie begleiten Frau Hug im Frühdienst ab 7 Uhr. Um 15 Uhr werten wir gemeinsam aus, ob eine Anstellung für beide Seiten in Frage kommt.

    Monika Stalder
- kind: confirmation
  from: "Aéronis Alternance <alternance@aeronis.example.org>"
  subject: "Merci Lucas !"
  text: |
    Bonjour Lucas,

    Ton dossier pour le contrat d'alternance en chaudronnerie est complet. Les tuteurs consulteront l'ensemble des profils au mois d'avril. D'ici là, tu peux mettre ton CV à jour depuis ton compte candidat.

    L'équipe Jeunes Talents
- kind: other
  from: "Bauamt Lindach <bauamt@lindach.example.org>"
  subject: "Ihr Angebot im Vergabeverfahren"
  text: |
    Sehr geehrter Herr Rieger,

    wir bedauern, dass Ihre Firma den Zuschlag für die Dachsanierung der Turnhalle nicht erhält. Ein anderer Bewerber hat das wirtschaftlichere Angebot abgegeben. Wir würden uns freuen, wenn Sie sich an künftigen Ausschreibungen wieder beteiligen.

    Die Vergabestelle
- kind: interview
  from: "Executive Office <ea@corvane-group.example.org>"
  subject: "Hold: 45 min with Ms. Lindgren"
  text: |
    Mr. Abara,

    Ms. Lindgren meets every finalist for a vice president role herself. She has an opening on the 12th at 7:30 a.m. in the Chicago office. I have penciled you in; kindly confirm by end of day.

    Doris Wexler
- kind: rejection
  from: "Parfumerie Solène <recrutement@solene.example.org>"
  subject: "Réponse à votre candidature"
  text: |
    Madame,

    Nous sommes sensibles à la confiance que vous témoignez à notre enseigne. Il ne nous est hélas pas possible de vous proposer le poste d'esthéticienne, d'autres candidatures répondant mieux à nos critères.

    Recevez nos vœux de réussite.
- kind: other
  from: "Parkside Dental <reception@parksidedental.example.org>"
  subject: "A slot has opened up"
  text: |
    Hello Mr Green,

    We've had a cancellation and can now invite you in on Tuesday at 2.40pm for your implant assessment. It's mostly a talk with Dr Shah plus an X-ray. Unfortunately we can only hold the appointment until five today.
- kind: confirmation
  from: "Architekturbüro Lenz Oderbruch <post@lenz-oderbruch.example.org>"
  subject: "Re: Portfolio"
  text: |
    Liebe Frau Costa,

    der Download hat im zweiten Anlauf geklappt, Ihre Bewerbung ist jetzt also da. Wir stecken bis Freitag in einer Wettbewerbsabgabe und können noch gar nichts sagen, weder so noch so.

    Beste Grüße
    Moritz Lenz
- kind: interview
  from: "Camping Les Pins Penchés <accueil@pinspenches.example.org>"
  subject: "Cet été"
  text: |
    Bonjour Manon,

    Comme tu habites à 700 km, on ne va pas te faire descendre pour rien. On s'appelle en visio samedi matin ? Ma femme te posera deux ou trois questions en anglais, vu qu'à l'accueil tu n'aurais presque que des Hollandais.

    Didier
- kind: rejection
  from: "Orchesterbüro <buero@philharmonie-saale.example.org>"
  subject: "Vakanz 2. Oboe"
  text: |
    Sehr geehrter Herr Park,

    die Fachgruppe hat über die Einladungen zum Probespiel abgestimmt. Auf Ihre Bewerbung entfiel nicht die erforderliche Stimmenzahl. Wir bitten um Verständnis, dass wir nur eine begrenzte Zahl von Musikerinnen und Musikern anhören können.

    Das Orchesterbüro
- kind: interview
  from: "Ausbildungsteam Volksbank Hügelland <azubi@vb-huegelland.example.org>"
  subject: "Deine Einladung zum Azubi-Tag"
  text: |
    Hallo Emre,

    deine Bewerbung als Bankkaufmann hat uns neugierig gemacht. Komm am 24. Oktober um 14 Uhr in unsere Hauptstelle: Nach einem kleinen Rollenspiel unterhalten wir uns in Ruhe mit dir. Einen Anzug brauchst du nicht. Die Schulbefreiung hängt an.

    Bis bald!
- kind: confirmation
  from: "Musée des Arts Fluviaux <administration@arts-fluviaux.example.org>"
  subject: "Chargé des collections : bonne réception"
  text: |
    Madame,

    Votre lettre et votre curriculum vitae ont été versés au dossier de recrutement. La conservatrice en prendra connaissance après le 15 septembre, date limite de dépôt. Vous serez avisée par courriel des suites réservées à votre démarche.

    L'administration du musée
- kind: rejection
  from: "Chef Dana Whitfield <dana@emberandrye.example.org>"
  subject: "Thanks for Friday"
  text: |
    Mateo,

    You kept your station tight and the crew liked you. I gave the line spot to a cook who's done two years on a wood grill, because I can't train anyone going into summer. You left your peeler, it's at the host stand.

    Dana
- kind: other
  from: "Einbürgerungskommission Wettigen <buergerrecht@wettigen.example.org>"
  subject: "Einladung zum persönlichen Gespräch"
  text: |
    Sehr geehrte Frau Marques

    Ihre Unterlagen sind vollständig. Die Kommission möchte Sie am 11. September um 18.30 Uhr kennenlernen. Bewerberinnen und Bewerber um das Gemeindebürgerrecht werden zu Geografie, Staatskunde und ihrem Alltag im Ort befragt. Das Gespräch dauert rund 40 Minuten.
- kind: rejection
  from: "Julien Castaing <julien@kiwano-data.example.org>"
  subject: "Débrief"
  text: |
    Salut Nour,

    On a voté ce matin et il nous faut l'unanimité pour embaucher. Il a manqué une voix. Ce n'était pas la mienne, si ça peut consoler. Je t'ai mis en pièce jointe nos remarques sur ton étude de cas, elles te serviront ailleurs.

    Julien
- kind: interview
  from: "Probation Service Hiring <hiring@midshire-probation.example.org>"
  subject: "Interview slot booked"
  text: |
    Dear Ms Campbell,

    You have booked the following slot for Case Administrator:

    Wednesday 5 March, 13:30, online, about 50 minutes.

    The panel will ask about working together and delivering at pace. You may refer to brief notes. The booking can be changed up to 48 hours beforehand.
- kind: other
  from: "Pépinières Jolibois <conseils@jolibois.example.org>"
  subject: "Un entretien réussi en cinq étapes"
  text: |
    Bonjour,

    Vos rosiers sont candidats à une floraison record ? Taille, paillage, arrosage : notre guide vous dit tout. Rendez-vous samedi en magasin pour un atelier gratuit, et profitez de 20 % sur les sécateurs. Vous ne le regretterez pas !
- kind: confirmation
  from: "Local 418 Training Center <apprentice@local418jatc.example.org>"
  subject: "Electrical apprenticeship application no. 2276"
  text: |
    Mr. Begay,

    We have logged your application and your high school transcript. Staff will now verify that the algebra requirement is met. Verification is running about three weeks. Keep this number for your records and notify us of any change of address.
- kind: interview
  from: "Kaminfeger Zbinden <buero@zbinden-kamin.example.org>"
  subject: "Rückruf"
  text: |
    Grüessech Herr Moser

    Mein Mann hat Ihre Zeugnisse angeschaut und gebrummt, das heisst bei ihm etwas Gutes. Er möchte Sie sehen. Ginge es am Freitag nach Feierabend bei uns am Küchentisch?

    Therese Zbinden
- kind: rejection
  from: "Netzwerk Soziale Dienste <personal@nsd-ruhr.example.org>"
  subject: "Ihre Bewerbung als Sozialarbeiterin"
  text: |
    Sehr geehrte Frau Akyol,

    das Auswahlverfahren für unsere Schuldnerberatung ist abgeschlossen. Wir haben uns für eine andere Bewerberin entschieden. Bitte verstehen Sie dies nicht als Urteil über Ihre Fähigkeiten; oft geben Kleinigkeiten den Ausschlag.

    Mit freundlichem Gruß
    Dirk Hölscher
- kind: confirmation
  from: "Garderie Les Petits Castors <info@petitscastors.example.org>"
  subject: "Réponse automatique"
  text: |
    Bonjour! Je suis sur le plancher avec les enfants toute la semaine. Votre CV pour le poste d'éducatrice est bien rentré, pas besoin de téléphoner. Je fais le tri vendredi prochain et je réponds à tout le monde, promis.

    Mylène
- kind: interview
  from: "Laboratoires Sévane <talents@sevane.example.org>"
  subject: "Technicienne qualité : échange en visioconférence"
  text: |
    Bonjour Madame Roche,

    Après lecture de votre dossier, nous vous proposons un premier entretien à distance le 13 novembre à 11 h avec Mme Ferrand, responsable du contrôle. Le lien de connexion figure dans l'invitation jointe. En cas d'empêchement, suggérez-nous un autre horaire.

    Thomas Guillet
- kind: other
  from: "Planning Department <planning@eastmoor.example.org>"
  subject: "Acknowledgement of application 25/0771"
  text: |
    Dear Mr and Mrs Leung,

    Your application for a single-storey rear extension was validated today and passed to a case officer. Neighbours have 21 days to comment. We aim to reach a decision within eight weeks and will contact you if a site visit is needed.
- kind: rejection
  from: "Eleanor Voss <evoss@voss-partners.example.org>"
  subject: "Chief Executive search"
  text: |
    Dear Martin,

    The trustees met last night and have settled on three names, all from within the hospice sector. I argued for widening the field to include you and did not carry the room. I'm sorry to be the bearer, particularly after the care you took over your letter.

    Eleanor
- kind: confirmation
  from: "Regiobus Oberland <fahrdienst@regiobus-oberland.example.org>"
  subject: "Bewerbung Chauffeur Kat. D erhalten"
  text: |
    Guten Tag Herr Berisha

    Merci für die Zustellung Ihres Dossiers. Wir nehmen uns Zeit, es sorgfältig zu studieren, und orientieren Sie innert vierzehn Tagen über das weitere Vorgehen.

    Freundliche Grüsse
    Leitung Fahrdienst
- kind: interview
  from: "Nisha Rao <nisha@pawsandclaws.example.org>"
  subject: "Saturday, if you're brave"
  text: |
    Hi Becky,

    We have two huskies and a very opinionated poodle booked this Saturday. Want to come and do three hours alongside me, paid, so I can see your handling before I choose who gets the groomer job? Wear something you hate.

    Nisha
- kind: other
  from: "Autohaus Brenneke <verkauf@brenneke.example.org>"
  subject: "Leider schon vergeben"
  text: |
    Sehr geehrter Herr Pohl,

    vielen Dank für Ihr Interesse und das nette Gespräch. Der blaue Kombi ging heute früh an einen anderen Interessenten, Ihre Probefahrt müssen wir daher absagen. Gern merken wir Sie vor, falls etwas Vergleichbares hereinkommt.

    Sven Brenneke
- kind: rejection
  from: "Banque Cantonale des Préalpes <apprentis@bcpa.example.org>"
  subject: "Place d'apprentissage d'employé de commerce"
  text: |
    Cher Diogo,

    Nous avons comparé tes résultats scolaires et ton test d'aptitudes avec ceux des autres jeunes. Notre réponse est malheureusement négative. Beaucoup d'entreprises formatrices cherchent encore jusqu'au printemps, alors continue tes démarches sans tarder.

    Cordiales salutations,
    Valérie Pasquier
- kind: interview
  from: "Brasserie du Beffroi Noir <salle@beffroinoir.example.org>"
  subject: "Re: Re: job en salle"
  text: |
    Ok pour jeudi 18h alors. Chemise noire, chaussures plates. Tu suis Kevin toute la soirée et je te dis quoi à la fermeture.

    Fred
- kind: rejection
  from: "Bergbahnen Hochkar-Süd <betrieb@hochkar-sued.example.org>"
  subject: "Winter"
  text: |
    Griaß di Matthias,

    heuer kommen alle unsere Leute vom letzten Jahr wieder, das hatten wir noch nie. Schön für uns, blöd für dich: Am Lift ist kein Platzerl mehr frei. Probier's nächsten Herbst gern wieder.

    Toni
- kind: other
  from: "Sunfield Community Fund <grants@sunfieldfund.example.org>"
  subject: "Outcome of your application"
  text: |
    Dear Ms Ibrahim,

    The standard this round was exceptionally high, and on this occasion your application for £4,000 towards the playground has not been successful. The panel felt the maintenance costs were unclear. Your residents' association may reapply after six months.

    Grants Officer
- kind: interview
  from: "Bundesamt für Gewässerdaten <hr@bagd.example.org>"
  subject: "Zweites Gespräch, wissenschaftliche Mitarbeit"
  text: |
    Sehr geehrte Frau Dr. Lüthi

    Wir führen das Verfahren gerne mit Ihnen weiter. Die zweite Runde ist auf den 27. August, 14 Uhr, in Ittigen angesetzt. Ein Teil wird auf Französisch geführt. Die Aufgabe für Ihre Kurzpräsentation erhalten Sie am Vortag.

    Simon Gerber
- kind: confirmation
  from: "Luis Herrera <luis@herreralandscape.example.org>"
  subject: "Re: crew job"
  text: |
    Received, thanks. Haven't picked anybody yet. Will let you know one way or the other after the 15th.

    Sent from my phone
- kind: rejection
  from: "Groupe Altimmo <candidatures@altimmo.example.org>"
  subject: "Clôture de l'offre GL-207"
  text: |
    Bonjour,

    L'offre « Gestionnaire locatif » à laquelle vous aviez répondu a été pourvue par mobilité interne. Votre candidature est en conséquence classée sans suite. Vous disposez d'un droit d'accès et d'effacement sur vos données.

    Groupe Altimmo
- kind: other
  from: "Tribunal de proximité <greffe@conciliation-arvor.example.org>"
  subject: "Invitation à un entretien de conciliation"
  text: |
    Madame,

    Votre demande concernant la haie mitoyenne a été enregistrée. Le conciliateur vous recevra avec votre voisin le 21 mars à 14 h 30. Merci de vous munir des photographies et des courriers échangés. La démarche est gratuite.
- kind: interview
  from: "Monique Tate <mtate@riverbend-childrens.example.org>"
  subject: "Peer interview and shadow shift"
  text: |
    Hi Alyssa,

    Our nurse manager would like you to spend four hours on the NICU and meet some of the night staff before a hiring decision is made. We can do Sunday or Tuesday starting at 7 p.m. Please wear scrubs and email me your immunization record first.

    Monique
- kind: rejection
  from: "Prof. Albrecht Nauck <nauck@uni-havelstadt.example.org>"
  subject: "Re: Mitarbeiterstelle"
  text: |
    Lieber Herr Feld,

    Ihr Exposé ist klug und verdient jemanden, der von Wittgenstein mehr versteht als ich. An meinem Lehrstuhl sehe ich Sie deshalb nicht; die halbe Stelle geht an eine Kantianerin. Haben Sie schon an Leipzig gedacht?

    Kollegial
    A. N.
- kind: confirmation
  from: "Cabinet Héliance <c.dupuis@heliance.example.org>"
  subject: "Point d'étape"
  text: |
    Cher Monsieur,

    Je n'ai malheureusement rien de neuf à vous apprendre sur la direction des achats : mon client est en Asie et n'a pas encore ouvert les dossiers. Le vôtre est toujours en lice. Je vous fais signe dès son retour.

    Constance Dupuis
- kind: interview
  from: "Jasmin Koller <jasmin@tretlager-kurier.example.org>"
  subject: "Runde drehen?"
  text: |
    Hey Noah, du wolltest doch bei uns als Kurier anfangen. Morgen um neun könntest du zwei Stunden hinter Pit herfahren, danach Kaffee und Fragen von beiden Seiten. Eigenes Rad, Helm, Licht. Biste dabei?
- kind: rejection
  from: "Graduate Programme <grads@meridian-water.example.org>"
  subject: "Your online test results"
  text: |
    Dear Harriet,

    Your scores on the numerical and situational tests fell below the benchmark for our graduate scheme, which means your application ends here. A personalised report is available to download for thirty days. Thank you for the effort you put in.
- kind: other
  from: "Agnès Thiry <agnes.thiry@courrier.example.org>"
  subject: "Alors, ce refus ?"
  text: |
    Ma grande,

    Ta sœur m'a raconté pour ta candidature à la préfecture. Ils ne savent pas ce qu'ils perdent. Viens déjeuner dimanche, je fais une blanquette et il sera interdit de prononcer le mot entretien à table.

    Mamie
- kind: interview
  from: "Société des Traversiers du Nord <rh@traversiersnord.example.org>"
  subject: "Matelot : invitation à une entrevue"
  text: |
    Bonjour Monsieur Côté,

    Nous avons le plaisir de vous inviter à une entrevue de sélection le 8 mars à 9 h 30, à la gare maritime. Ayez en main votre certificat médical de la marine ainsi que le nom de deux références. Le stationnement est sans frais.

    Annie Desbiens
- kind: confirmation
  from: "Wendeline Software <jobs@wendeline.example.org>"
  subject: "Deine Bewerbung ist gelandet"
  text: |
    Hi Farid,

    danke, dass du dich als DevOps Engineer beworben hast. Zwei Leute aus dem Team sehen sich jetzt unabhängig voneinander dein Profil an. Ob daraus eine Einladung oder eine Absage wird, erfährst du in spätestens zehn Tagen.

    Dein People-Team
- kind: rejection
  from: "Geoff Maddox <geoff@maddoxscaffold.example.org>"
  subject: "Re: start monday?"
  text: |
    No mate sorry, lost the hospital contract so I'm not taking anyone on after all. Got your tickets saved on my phone if things ever pick up.
- kind: other
  from: "Quizredaktion Schlaukopf <casting@schlaukopf-tv.example.org>"
  subject: "Ihre Bewerbung als Kandidat"
  text: |
    Lieber Herr Ziegler,

    Sie möchten in unserer Sendung um 50.000 Euro spielen? Dann laden wir Sie zum Videocasting am Dienstag ein. Wir stellen zwanzig Wissensfragen und plaudern über Ihre Hobbys. Überlegen Sie schon einmal, wer Ihr Telefonjoker wäre.
- kind: interview
  from: "Owen Bassett <o.bassett@caldera-energy.example.org>"
  subject: "A different idea"
  text: |
    Hi Farah,

    The senior analyst role has gone to someone internal, unfortunately. But our pricing lead saw your CV on my desk and wants to interview you for an opening on her team, same grade. Are you around Monday at four for a video call with her?

    Owen
- kind: confirmation
  from: "Intercommunale Eaux de Hesbaye <emploi@eauxhesbaye.example.org>"
  subject: "Fontainier : pièce manquante"
  text: |
    Monsieur,

    Votre candidature nous est parvenue dans les délais. Il y manque seulement l'extrait de casier judiciaire, que vous pouvez nous faire suivre jusqu'au 30 courant. La recevabilité des dossiers sera vérifiée après cette date.

    Le service du personnel
- kind: rejection
  from: "Monique Favre <m.favre@boite.example.org>"
  subject: "Pour maman"
  text: |
    Chère Madame,

    Maman vous a trouvée charmante. Mais après sa chute de dimanche, nous avons décidé avec mes frères qu'elle entrerait en EMS, et nous n'engagerons donc personne à la maison. Pardon de vous avoir fait espérer ces heures.

    Monique Favre
- kind: other
  from: "Hannah Cole <hannah@brightfold.example.org>"
  subject: "Can you cover a panel for me?"
  text: |
    Hi Raj,

    I'm double-booked on Wednesday. Could you take my place interviewing the two candidates for our junior tester vacancy? Their applications and the scoring sheet are in the team folder. I'll deal with the rejection letters afterwards, so it's only the morning.

    Hannah
- kind: interview
  from: "Zahnarztpraxis Dr. Ammann <team@zahn-ammann.example.org>"
  subject: "Terminerinnerung"
  text: |
    Guten Tag Frau Schulte,

    wir erinnern an Ihren Termin morgen um 12:30 Uhr. Unser System verschickt das sonst an Patienten, bei Ihnen geht es natürlich um das Vorstellungsgespräch als ZFA. Die Versichertenkarte dürfen Sie also zu Hause lassen.

    Ihre Praxis Dr. Ammann
- kind: confirmation
  from: "Tamsin Rowe <t.rowe@polgarth-museum.example.org>"
  subject: "Re: corrected CV"
  text: |
    Dear Idris,

    Don't worry, it happens all the time. I've swapped the old version for the new one, and that is what the curator will see when she goes through the applications for the archivist post next week.

    Best wishes,
    Tamsin
- kind: rejection
  from: "Polizeiakademie Nordmark <einstellung@pa-nordmark.example.org>"
  subject: "Mitteilung zum Auswahlverfahren"
  text: |
    Sehr geehrter Herr Jessen,

    mit dem von Ihnen erzielten Gesamtwert belegen Sie Rangplatz 412. Zum 1. Oktober stehen 250 Anwärterstellen zur Verfügung, die inzwischen sämtlich besetzt sind. Eine Einstellung scheidet somit aus. Ein erneuter Versuch ist frühestens in zwölf Monaten zulässig.
- kind: other
  from: "Résidence universitaire Les Cèdres <logement@cedres.example.org>"
  subject: "Candidature 2025 : état d'avancement"
  text: |
    Bonjour,

    Votre candidature pour un studio de 18 m² est toujours en cours de traitement. Vous occupez le rang 34 sur la liste d'attente. N'oubliez pas de téléverser l'attestation de votre garant pour que nous puissions établir le bail en cas de désistement.
- kind: interview
  from: "Étienne Morel <e.morel@inst-geophys.example.org>"
  subject: "Audition ingénieur de recherche"
  text: |
    Cher collègue,

    Le jury vous entendra le 2 juin à 15 h 20, salle du conseil. Vous aurez douze minutes d'exposé, chronométrées sans pitié, puis vingt de questions sur votre aptitude à occuper le poste. Envoyez-moi votre présentation la veille en PDF.

    É. Morel
- kind: rejection
  from: "Skyhaven Air <pilots@skyhaven.example.org>"
  subject: "First Officer application"
  text: |
    Dear Mr. Novak,

    We appreciate your wish to fly with Skyhaven. Because you do not currently meet our minimum of 500 multi-engine hours, we are unable to consider you for this class. You may submit a new application once your logbook reflects that total.

    Pilot Hiring
- kind: other
  from: "Theater im Speicher <karten@speicher-theater.example.org>"
  subject: "Absage: „Das Vorstellungsgespräch“"
  text: |
    Liebes Publikum,

    wegen einer Erkrankung im Ensemble entfällt die heutige Aufführung unserer Komödie. Wir bedauern das sehr. Ihre Karten gelten für den Nachholtermin am 3. April oder können an der Abendkasse zurückgegeben werden.
- kind: interview
  from: "Candidate Care <assess@vantage-contact.example.org>"
  subject: "Action needed within 5 days"
  text: |
    Hi Jerome,

    You've moved to the assessment stage for Customer Support Agent. It's a 35-minute simulation in which you answer three mock customer calls and take a typing test. Use a laptop and headset, and start it from your candidate home page.
- kind: confirmation
  from: "Blumen Stengel <laden@blumen-stengel.example.org>"
  subject: "Ihr Umschlag"
  text: |
    Hallo Frau Wirth, meine Kollegin hat mir gegeben, was Sie gestern für die Floristenstelle im Laden abgegeben haben. Reingeschaut hab ich noch nicht, drei Hochzeiten diese Woche. Wollte nur sagen: ist nicht verloren gegangen.
- kind: interview
  from: "Fromagerie du Risoux <laiterie@risoux.example.org>"
  subject: "Tôt"
  text: |
    Bonjour Quentin,

    Si le métier ne te fait pas peur, sois là mardi à 4 h 45 pour la coulée. Tu fabriques une matinée avec nous, on déjeune, et chacun dit franchement s'il se voit travailler avec l'autre. Bottes fournies.

    Jean-Marc
- kind: other
  from: "Lettings at Bramwell <lettings@bramwell.example.org>"
  subject: "Re: your application"
  text: |
    Hi Sophie,

    Thanks for meeting us on Saturday. The landlord had several strong applicants and has chosen a couple who can start the tenancy sooner. Your holding deposit will be back with you in three working days. Shall I keep your details for similar flats?

    Josh
- kind: rejection
  from: "Ministère des Parcs et Rivages <embauche@parcs-rivages.example.org>"
  subject: "Processus de sélection 4410-TE"
  text: |
    Madame,

    L'analyse de votre formulaire révèle que vous ne satisfaites pas aux conditions d'admission de l'emploi de technicienne de la faune, faute du diplôme exigé. Votre candidature est par conséquent écartée du processus.

    Nous vous remercions de votre intérêt pour la fonction publique.
- kind: interview
  from: "Claudia Behrens <c.behrens@modehaus-ahlers.example.org>"
  subject: "Telefoninterview Filialleitung"
  text: |
    Guten Tag Frau Rossi,

    bevor wir uns persönlich treffen, würde ich gern eine halbe Stunde mit Ihnen telefonieren und mehr über Ihre Führungserfahrung hören. Ich rufe Sie am Dienstag um 16 Uhr an, sofern Sie mir nichts anderes schreiben.

    Schöne Grüße
    Claudia Behrens
- kind: other
  from: "The Morning Ledger <newsletter@morningledger.example.org>"
  subject: "The interview: 'I was rejected 200 times'"
  text: |
    In today's edition: a former welder on how she became an astronaut trainer, why application forms keep getting longer, and the five-ingredient soup our food desk can't stop making. Plus the weekend crossword.

    You're receiving this because you subscribe to our daily briefing.
- kind: confirmation
  from: "Hebammenteam Klinik Rosenau <kreisssaal@rosenau.example.org>"
  subject: "Weitergeleitet"
  text: |
    Liebe Frau Jansen,

    Ihre Bewerbung ist versehentlich bei uns im Kreißsaal statt in der Verwaltung angekommen. Macht nichts, ich habe sie hinübergeschickt, und dort ist sie jetzt registriert. Alles Weitere kommt von Frau Timm.

    Gruß aus dem Nachtdienst
    Gesa
- kind: interview
  from: "Déménagements Costaud <patron@costaud-demenage.example.org>"
  subject: "Re: je cherche du travail"
  text: |
    Bonjour Moussa. Passe au dépôt lundi 7h, on te prend une journée à l'essai sur un T3, quatrième sans ascenseur. Si t'as encore envie le soir, on parle contrat. Prends des gants.
- kind: rejection
  from: "Kirsty Lamb <kirsty@tidyledger.example.org>"
  subject: "Bookkeeper role"
  text: |
    Hi Paul,

    Honestly, you could do my job, never mind the one advertised. That's rather the trouble: it's twelve hours a week of receipts and I think you'd be bored by June. I've asked someone more junior to do it.

    All the best,
    Kirsty
- kind: other
  from: "Service des dons <rdv@don-sang-ouest.example.org>"
  subject: "Suite à votre entretien"
  text: |
    Bonjour,

    Lors de l'entretien préalable, notre infirmière n'a malheureusement pas pu vous retenir comme candidat au don, en raison de votre récent voyage. Cet ajournement prend fin le 12 octobre. Vous pourrez alors reprendre rendez-vous pour donner votre sang.
- kind: interview
  from: "Harbor County Transit <jobs@harbortransit.example.org>"
  subject: "Diesel Mechanic II oral board"
  text: |
    Dear Mr. Tuiasosopo,

    You are scheduled to appear before a three-member interview panel on August 19 at 1:30 p.m., Maintenance Building C. A hands-on air brake diagnosis will follow. To request an accommodation, contact this office at least two working days ahead.

    Personnel Services
- kind: rejection
  from: "Velo Frischknecht <werkstatt@velo-frischknecht.example.org>"
  subject: "Sorry"
  text: |
    Sali Jan

    Ich mach's kurz, weil ich so etwas ungern schreibe: Wir haben den anderen genommen. Er kennt sich mit E-Bike-Motoren einfach schon aus. Dir wünsche ich eine gute Bude.

    Reto
- kind: confirmation
  from: "Hôtel Le Grand Sillage <emploi@grandsillage.example.org>"
  subject: "Veilleur de nuit, réf. VN-12"
  text: |
    Monsieur,

    Merci d'avoir répondu à notre annonce. Votre candidature est entre les mains du chef de réception, qui l'étudie en ce moment même avec les autres. Une réponse vous sera apportée sous dix jours ouvrés.

    La direction
- kind: other
  from: "Hausbank Mittelrhein <beratung@hb-mittelrhein.example.org>"
  subject: "Wir möchten Sie persönlich kennenlernen"
  text: |
    Sehr geehrte Frau Dietz,

    seit Januar betreue ich Ihr Konto und lade Sie herzlich zu einem Gespräch über Ihre Altersvorsorge ein. Passt Ihnen der 6. März um 16 Uhr? Bringen Sie gern Ihre letzte Renteninformation mit.

    Tobias Lenzen, Kundenberater
- kind: rejection
  from: "Faculty Affairs <facultysearch@prairiestate.example.org>"
  subject: "Search in Comparative Literature"
  text: |
    Dear Applicant,

    Our tenure-track search has concluded with a successful hire. The committee read 287 dossiers and was humbled by the range of scholarship they represented. We are grateful that you shared your work with us and hope it finds the institutional home it deserves.
- kind: interview
  from: "CPAS de Warnelle <grh@cpas-warnelle.example.org>"
  subject: "Assistant social : nouvelle date"
  text: |
    Madame Dethier,

    En raison de la grève annoncée sur le rail, votre passage devant le jury de recrutement est postposé au mardi 25, à 9 h 40. Le reste de la convocation demeure valable. Un simple accord par retour suffit.

    Bien à vous,
    Olivier Wéry
- kind: confirmation
  from: "Oakline Foods <noreply@oaklinefoods.example.org>"
  subject: "Ref 77120"
  text: |
    Role: Production Operative (nights)
    Site: Spalding
    Submitted: 02 April, 06:51
    Stage: Awaiting manager review

    Keep this email as proof that you applied. There is nothing else you need to do for now.
- kind: interview
  from: "Ferdinand Aigner <kueche@seewirt-aigner.example.org>"
  subject: "Probekochen"
  text: |
    Servus Frau Kovacs,

    Ihre Stationen können sich sehen lassen. Kochen Sie uns am Ruhetag, also Montag, drei Gänge für vier Personen? Saibling ist da, den Rest schreiben Sie mir bis Samstag auf. Beim Essen reden wir über die Souschef-Stelle.

    F. Aigner
- kind: rejection
  from: "Agence Plume & Pixel <hello@plumepixel.example.org>"
  subject: "Ton book"
  text: |
    Bonjour Zoé,

    Quel univers ! On a passé un vrai bon moment dans tes illustrations. Seulement nos clients vendent des pompes hydrauliques, et on ne se voit pas t'enfermer là-dedans. Ce sera donc sans nous pour le poste de graphiste.

    Bravo quand même,
    Victor
- kind: other
  from: "Foster Care Team <fostering@lowdale.example.org>"
  subject: "Next step: your assessment"
  text: |
    Dear Karen and Phil,

    Thank you for your enquiry about adopting a child through our family service. A social worker would like to interview you both at home on 8 October before your application goes to panel. It would be lovely if your daughter could be there for part of it.
- kind: interview
  from: "Wanda Pruitt <wanda@pruittfeed.example.org>"
  subject: "Stop by"
  text: |
    Cody, your aunt dropped off your resume with her egg order. We could use somebody on the loading dock. Come see Earl any morning this week before ten and he'll ask you some questions. Don't let him scare you.
- kind: confirmation
  from: "Staatsarchiv Personalstelle <personal@staatsarchiv-ost.example.org>"
  subject: "Archivinspektoranwärter: Eingang"
  text: |
    Sehr geehrte Frau Böhm,

    wir haben Ihre Bewerbung für den Vorbereitungsdienst erfasst. Der Nachweis Ihrer Schwerbehinderung wurde zur Akte genommen und die Vertrauensperson unterrichtet. Mit einer Vorauswahl ist nicht vor Mitte März zu rechnen.

    Im Auftrag
    Rüdiger Stahl
- kind: rejection
  from: "Pharmacie de la Halle <titulaire@pharmahalle.example.org>"
  subject: "Poste de préparatrice"
  text: |
    Bonjour Madame Colin,

    Je vous remercie de vous être déplacée samedi. J'ai finalement recruté une personne disponible immédiatement, votre préavis de deux mois étant trop long pour l'officine. Je vous souhaite une bonne suite de carrière.

    Anne-Laure Besson
- kind: other
  from: "Olympiabüro Talstadt <info@talstadt2038.example.org>"
  subject: "Unsere Bewerbung ist eingereicht!"
  text: |
    Liebe Unterstützerinnen und Unterstützer,

    seit gestern liegt die Bewerbung unserer Region um die Winterspiele beim Komitee. Nun heißt es warten: Ob wir in die engere Auswahl kommen, entscheidet sich im Herbst. Zum Bürgergespräch am 5. Juni sind Sie alle eingeladen.
- kind: interview
  from: "Réseau Mobilité Léman <selection@rml.example.org>"
  subject: "Assessment pour la fonction de chef de division"
  text: |
    Madame,

    La prochaine étape consiste en une journée d'évaluation auprès d'un cabinet externe à Lausanne, le 20 mai dès 8 h 30. Elle comporte une étude de cas et un entretien de conduite simulé. Un questionnaire de personnalité est à remplir au préalable.

    Laurent Chappuis
- kind: rejection
  from: "Stagehand Games <people@stagehandgames.example.org>"
  subject: "Quest update"
  text: |
    Hey Riley,

    Not the ending either of us was rooting for: the gameplay programmer slot went to another player. Your save file stays with us for a year in case a sequel comes along. Thanks for showing us your grappling hook demo.

    The Stagehand crew
- kind: confirmation
  from: "Scierie Marchal <bureau@scierie-marchal.example.org>"
  subject: "RE: vous avez eu mon mail ?"
  text: |
    Oui oui on l'a eu, et les deux suivants aussi. Le patron n'a pas encore regardé pour la place de cariste. Ça suit son cours.

    Josiane
- kind: other
  from: "Hartwell Insurance <claims@hartwellins.example.org>"
  subject: "Scheduling your recorded interview"
  text: |
    Dear Ms. Nguyen,

    Before we can decide on your claim, our adjuster needs a short phone interview about the collision on March 2. Are you available Thursday between 1 and 4? Please have the police report number and the other driver's details nearby.
- kind: interview
  from: "Lea Brandstätter <lea@funkenflug-app.example.org>"
  subject: "Link vergessen"
  text: |
    Ups, hier noch der Raum für nachher: meet.funkenflug-app.example.org/lea

    Um 14 Uhr sind dann Basti und ich drin und löchern dich zu deiner Bewerbung als Werkstudent. Falls du fünf Minuten später aus der Vorlesung kommst, kein Stress.
- kind: rejection
  from: "Reederei Harms & Tietjen <crewing@harms-tietjen.example.org>"
  subject: "Ihre Bewerbung vom 2. Juni"
  text: |
    Sehr geehrter Herr Lorenzen,

    nach Rücksprache mit der Inspektion sehen wir davon ab, Ihnen eine Anstellung als Zweiter Ingenieur anzubieten. Zu den Gründen äußern wir uns grundsätzlich nicht. Für Ihren weiteren Weg wünschen wir allzeit gute Fahrt.

    Crewing-Abteilung
- kind: other
  from: "Comité de jumelage <jumelage@saint-orens-amitie.example.org>"
  subject: "Familles d'accueil : merci pour votre candidature"
  text: |
    Chers amis,

    Nous avons reçu davantage de propositions d'hébergement que de petits Allemands à loger ! Nous ne ferons donc pas appel à votre chambre d'amis cette fois-ci. Vous restez invités au pique-nique de bienvenue, le 7 juillet au bord du lac.
- kind: interview
  from: "Alison Frayne <a.frayne@kingsmead-surgery.example.org>"
  subject: "Medical Receptionist interviews"
  text: |
    Dear Mrs Begum,

    Further to your application, I would like to invite you to meet me and Dr Holt at the surgery on Friday 14 June at 12.15. There will be a ten-minute message-taking exercise. Could you let me know by Wednesday whether you can come?

    Alison Frayne
    Practice Manager
- kind: rejection
  from: "Érablière Chez Ti-Paul <cabane@tipaul.example.org>"
  subject: "Temps des sucres"
  text: |
    Bonjour Rosalie,

    Notre gang est déjà toute faite pour ce printemps, en cuisine comme aux tables. T'es arrivée juste un peu tard. Si ça te tente encore l'an prochain, écris-nous dès les Fêtes.

    Ginette
- kind: confirmation
  from: "Imani Walker <iwalker@civicroots.example.org>"
  subject: "Still deciding"
  text: |
    Hi Ben,

    I told you we'd know by today, and we don't. One board member still has to weigh in on the development director hire. You remain very much under consideration, and I'd rather send a non-update than leave you wondering all weekend.

    Imani
- kind: interview
  from: "Kreisverwaltung Oderau <personal@kreis-oderau.example.org>"
  subject: "Nachrückverfahren"
  text: |
    Sehr geehrte Frau Winkler,

    wir hatten Ihnen im April abgesagt. Da die ausgewählte Person den Dienst nicht antritt, möchten wir Sie nun doch anhören. Besteht Ihr Interesse an der Stelle in der Zulassungsbehörde fort, kommen Sie bitte am 3. Juni um 9 Uhr in Haus B.

    Fachdienst Personal
- kind: other
  from: "Sprachschule Parlando <kurse@parlando.example.org>"
  subject: "Ihr Einstufungsgespräch"
  text: |
    Guten Tag Herr Haile,

    danke für Ihre Anmeldung zum Abendkurs „Deutsch für Beruf und Bewerbung“. Damit Sie in die richtige Gruppe kommen, führen wir am Montag um 17 Uhr ein kurzes Gespräch mit Ihnen. Die Kursgebühr zahlen Sie erst danach.
- kind: rejection
  from: "Crown Records Office <recruitment@crownrecords.example.org>"
  subject: "Executive Officer campaign: result"
  text: |
    Dear Mr Pryce,

    You met the required standard at interview. We had fewer posts than appointable candidates, however, and these were offered in merit order, so we are not able to offer you a job. Your scores and the panel's comments can be viewed in your account.
- kind: interview
  from: "Hélène Garnier <h.garnier@syndic-tourelle.example.org>"
  subject: "La loge"
  text: |
    Monsieur,

    Les copropriétaires ont lu votre courrier et trois d'entre eux voudraient faire votre connaissance avant de choisir leur nouveau gardien. Pouvez-vous être dans le hall du 12, rue Daubenton, mercredi à 19 h ? Ils vous montreront aussi le local et le logement de fonction.

    H. Garnier
- kind: confirmation
  from: "Coopérative Terres d'Aunis <rh@terresdaunis.example.org>"
  subject: "Votre candidature spontanée"
  text: |
    Bonjour Madame Giraud,

    Nous vous remercions pour votre envoi. Nous le faisons circuler auprès de nos responsables de silo afin de savoir si un besoin en technicienne agronome se dessine. Cette consultation prend en général un mois, au terme duquel nous vous écrirons.
- kind: other
  from: "Little Acorns Nursery <office@littleacorns.example.org>"
  subject: "Staff news"
  text: |
    Dear parents,

    We regret to announce that Miss Gemma is leaving at half term. We have had lots of applications for her position and will be interviewing next week, so you may spot some new faces doing trial sessions in the toddler room. Please remember wellies.
- kind: rejection
  from: "Familie von Arx <c.vonarx@postfach.example.org>"
  subject: "Unser Inserat"
  text: |
    Liebe Frau Pereira

    Sie haben uns so freundlich geschrieben, dass Sie eine Antwort verdienen. Den Haushalt besorgt uns ab nächstem Monat die Cousine unserer Nachbarin. Ihre Referenzschreiben haben wir selbstverständlich nicht weitergegeben.

    Alles Liebe
    Christine von Arx
- kind: interview
  from: "Talent Desk <talent@norhaven-consulting.example.org>"
  subject: "Travel details for your final round"
  text: |
    Hello Arjun,

    Your train to Boston and one night's hotel are booked; the confirmations are attached. Your two case interviews begin Friday at 9:00 on the 31st floor, and you should be finished by 1:00. Hold on to any taxi receipts.

    Good luck!
    Meredith
- kind: rejection
  from: "Clinique vétérinaire du Moulin <contact@vetomoulin.example.org>"
  subject: "Re: ASV"
  text: |
    Bonjour,

    Le poste n'est plus à pourvoir, l'annonce aurait dû être retirée il y a un mois. Navrés pour le temps que vous y avez consacré.

    L'équipe
- kind: other
  from: "Marco Lehner <marco.lehner@postfach.example.org>"
  subject: "Probe am Mittwoch"
  text: |
    Hi Steffi,

    unser Bassist hat leider endgültig abgesagt, die Stelle in der Band ist also wieder frei. Dein Bruder wollte sich doch mal bewerben? Gage gibt's keine, nur Bier. Er soll einfach mit in den Keller kommen.

    Marco
- kind: interview
  from: "Lycée hôtelier de Brassac <intendance@lh-brassac.example.org>"
  subject: "Recrutement d'un agent de maintenance"
  text: |
    Monsieur Lopes,

    Votre dossier a été présélectionné. La gestionnaire et le proviseur adjoint vous recevront vendredi 29 août à 10 h. L'établissement étant fermé aux élèves, appelez la loge en arrivant devant le portail.

    Avec nos salutations,
    L'intendance
- kind: confirmation
  from: "Ingenieurbüro Tragwerk Süd <info@tragwerk-sued.example.org>"
  subject: "Bauzeichnerin – vielen Dank"
  text: |
    Sehr geehrte Frau Maier,

    Anschreiben, Zeugnisse und Planbeispiele haben uns gut erreicht. Die beiden Geschäftsführer werden sie nach den Betriebsferien gemeinsam durchsehen. Sie erhalten in der zweiten Januarwoche Nachricht.

    Frohe Feiertage wünscht
    Elke Straub
- kind: rejection
  from: "Pam Ridley <pam@seaview-guesthouse.example.org>"
  subject: "the mornings"
  text: |
    Dear Agnieszka,

    Derek and I have talked it over and we're going to manage the breakfasts between the two of us this season, bookings being what they are. So do take that other place you mentioned. It was lovely to meet you.

    Pam
- kind: other
  from: "Incubateur La Serre <programme@laserre.example.org>"
  subject: "Votre candidature passe en finale"
  text: |
    Bonjour Amine,

    Votre projet de consigne pour bocaux fait partie des douze jeunes entreprises invitées à pitcher le 6 novembre. À la clé : six mois de bureaux et 15 000 euros d'amorçage. Votre associée peut assister à l'entretien avec le jury.
- kind: interview
  from: "Gebäudereinigung Blitzblank <einsatz@blitzblank-rein.example.org>"
  subject: "Arbeit"
  text: |
    Guten Tag Frau Ahmadi,

    Sie möchten bei uns arbeiten. Wir möchten mit Ihnen sprechen.
    Wann: Mittwoch, 10 Uhr.
    Wo: Industriestraße 5, Büro unten links.
    Bitte Ausweis mitbringen. Ihre Tochter darf zum Übersetzen mitkommen.

    Frau Scholz
- kind: other
  from: "Speakers Committee <cfp@devharbour.example.org>"
  subject: "About your talk"
  text: |
    Hi Marta,

    We had 410 proposals for 36 slots, and sadly "Profiling Legacy Applications" didn't make this year's conference programme. Everyone who submitted gets a half-price ticket; your code is attached. Lightning talk sign-up opens on the day.
- kind: confirmation
  from: "Royal Fenland Orchestra <admin@fenlandorchestra.example.org>"
  subject: "Stage Manager: thank you for applying"
  text: |
    Dear Mr Castellano,

    I'm writing simply to say that your application is with us and in good order. The advertisement runs for another nine days, after which our Director of Operations will consider all candidates together.

    Yours sincerely,
    Beatrice Holm
- kind: rejection
  from: "Luc Vermeulen <l.vermeulen@chocolats-ardenne.example.org>"
  subject: "Délégué commercial Benelux"
  text: |
    Cher Monsieur,

    Vos résultats de vente sont impressionnants et notre entretien fut des plus agréables. Le test de néerlandais, en revanche, n'atteint pas le niveau qu'attend notre clientèle flamande. Nous poursuivons nos recherches de notre côté et vous rendons votre liberté.

    Luc Vermeulen
- kind: interview
  from: "Ingrid Solheim <ingrid@polarlight-translations.example.org>"
  subject: "Re: Thursday or Friday?"
  text: |
    Friday, please, 10 your time. I'll ring you. Nothing to prepare, I mostly want to hear why you'd give up freelancing for a staff job with us.

    Ingrid
- kind: other
  from: "Gymnasium am Wall <austausch@gym-wall.example.org>"
  subject: "Bewerbung Ihres Sohnes"
  text: |
    Sehr geehrte Frau Köster,

    für den Schüleraustausch mit Rennes gab es doppelt so viele Bewerbungen wie Gastfamilien, sodass wir losen mussten. Henri hatte leider kein Glück. Im nächsten Schuljahr wird er bevorzugt berücksichtigt.

    Mit besten Grüßen
    Fachschaft Französisch
- kind: interview
  from: "Caisse Boréale du Fjord <carrieres@caisseboreale.example.org>"
  subject: "Entrevue téléphonique confirmée"
  text: |
    Bonjour Madame Tremblay-Diop,

    C'est noté à l'agenda : notre conseillère en acquisition de talents vous joindra le 17 janvier à 10 h au numéro inscrit à votre dossier. Il sera question de votre cheminement et de vos attentes salariales pour le poste d'analyste de crédit.
- kind: rejection
  from: "Bluegrass Distribution <careers@bluegrassdist.example.org>"
  subject: "Regarding the Operations Supervisor position"
  text: |
    Dear Ms. Hollis,

    We enjoyed learning about your background during last week's interviews. An offer has been extended to, and accepted by, another finalist. Please accept our thanks for your time and our best wishes for your career.

    Curtis Bell
    HR Business Partner
- kind: confirmation
  from: "Confiserie Honold-Weber <personal@honold-weber.example.org>"
  subject: "Süsse Post"
  text: |
    Liebe Noemi

    So eine Bewerbung hatten wir noch nie, die Pralinés haben den Vormittag nicht überlebt. Das Dossier schon, und es wird genau gleich geprüft wie alle anderen. Bis Ende November musst du dich gedulden.

    Ursula Weber
- kind: rejection
  from: "Mairie de Puylaurent <dgs@puylaurent.example.org>"
  subject: "Poste de responsable des services techniques"
  text: |
    Monsieur,

    La priorité étant donnée aux fonctionnaires titulaires, c'est un agent en mutation qui occupera cet emploi à compter du 1er septembre. Monsieur le Maire me charge de vous dire combien il a apprécié la qualité de votre candidature.

    La directrice générale des services
- kind: interview
  from: "Declan Moy <declan@thehareandanchor.example.org>"
  subject: "bar"
  text: |
    Alright Jess, got your CV off Tommo. Can you do a couple of hours Thursday from 6, see how you get on with the pumps? Quiz night so it'll be lively. We'll have a word after.
- kind: other
  from: "Auto-partage Roulibre <membres@roulibre.example.org>"
  subject: "Nous ne pouvons donner suite"
  text: |
    Bonjour,

    Après examen de votre dossier, nous sommes au regret de refuser votre inscription : notre service de location est réservé aux conducteurs ayant deux ans de permis. Aucun montant n'a été prélevé. Vous pouvez désinstaller l'application ou conserver votre compte pour plus tard.
- kind: interview
  from: "Universitätsklinik Innerberg <kinderklinik@uk-innerberg.example.org>"
  subject: "Hearing Oberarztstelle"
  text: |
    Sehr geehrte Frau Dr. Leitner,

    wir dürfen Sie zum Hearing am 11. Februar um 15 Uhr in die Bibliothek der Kinderklinik bitten. Skizzieren Sie dort bitte in zehn Minuten Ihre Vorstellungen für die neonatologische Nachsorge. Um Rückbestätigung wird ersucht.

    Sekretariat der Klinikleitung
- kind: confirmation
  from: "Summit Ridge School District <hr@summitridge.example.org>"
  subject: "School Counselor application on file"
  text: |
    Dear Ms. Delgado,

    Human Resources has screened your materials for completeness and released them to the building principals for review. Principals work on their own timelines through the summer. Your application stays active for this posting until it is filled.
- kind: rejection
  from: "Kfz Yilmaz <meister@kfz-yilmaz.example.org>"
  subject: "AW: Ausbildung"
  text: |
    Hallo Justin, ich bilde dieses Jahr nicht aus, mein Meister geht in Rente und allein darf ich nicht. Liegt nicht an dir. Frag mal bei der Innung nach der Liste.
    Yilmaz
- kind: interview
  from: "Salomé Vautrin <salome@atelier-vautrin.example.org>"
  subject: "Vos boutonnières"
  text: |
    Mademoiselle,

    Les photos ne me disent pas comment vous tenez l'aiguille. Venez à l'atelier lundi à 14 h avec une veste de votre main ; je vous ferai monter une manche. Je cherche quelqu'un pour longtemps, alors je prends le temps de regarder.

    S. Vautrin
- kind: other
  from: "Alumni Office <alumni@redcliffe-uni.example.org>"
  subject: "Could you give a mock interview?"
  text: |
    Dear Joanna,

    Our final-year students are busy with job applications, and many have never faced a panel. Could you spare an hour on 20 November to play the interviewer and give some kind feedback? Sandwiches and our gratitude are the only reward.

    Alumni Relations
- kind: confirmation
  from: "Université de Lacombe <decanat-lettres@unilac.example.org>"
  subject: "Chaire de linguistique française"
  text: |
    Monsieur,

    Le décanat atteste le dépôt de votre dossier, publications comprises. Celui-ci sera soumis à deux experts externes, dont les rapports sont attendus pour la fin du semestre. La procédure étant longue, un silence de plusieurs mois n'a rien d'anormal.

    L'adjointe de faculté
- kind: rejection
  from: "Nina Castellanos <nina@parcelpath.example.org>"
  subject: "Closing the loop"
  text: |
    Hi Dmitri,

    I heard back from the panel, and it's a pass this time. Coding was strong; the architecture round is where they wanted more depth. Our cooling-off period is six months, and I'll set a reminder to look you up then.

    Nina
- kind: interview
  from: "Logistikzentrum Rhön <bewerbung@lz-rhoen.example.org>"
  subject: "Bewerbertag am Donnerstag"
  text: |
    Hallo Herr Dimitrov,

    Sie haben sich als Kommissionierer beworben. Wir laden Sie für Donnerstag, 13 Uhr, zu einem Hallenrundgang mit anschließendem Einzelgespräch ein. Treffpunkt ist Tor 2, die Buslinie 14 hält direkt davor. Festes Schuhwerk ist Pflicht.

    Ihr Personalteam
- kind: other
  from: "Mieterverein Elbufer <beratung@mv-elbufer.example.org>"
  subject: "Zwischenstand"
  text: |
    Sehr geehrter Herr Wendler,

    Ihre Unterlagen haben wir erhalten und an unsere Juristin weitergegeben. Die Prüfung der Nebenkostenabrechnung läuft noch. Sobald sie abgeschlossen ist, schlagen wir Ihnen einen Gesprächstermin vor. Zahlen Sie die Nachforderung bis dahin nur unter Vorbehalt.
- kind: rejection
  from: "EHPAD Les Coteaux <direction@ehpad-coteaux.example.org>"
  subject: "Votre candidature d'infirmier coordinateur"
  text: |
    Monsieur,

    Au terme des entretiens, nous avons le regret de vous faire savoir que vous n'avez pas été choisi. Nous avons privilégié une candidate déjà formée à l'encadrement. Soyez assuré que votre engagement auprès des personnes âgées n'est pas en cause.

    Béatrice Lemoine
- kind: confirmation
  from: "Ewan Tulloch <ewan@tullochsalmon.example.org>"
  subject: "Re: site hand"
  text: |
    Hello Rory. Your email made it to the island even if the ferry didn't. I'm giving it till the month's end to see who else writes, then I'll make my mind up. Your name's on the list.

    Ewan
- kind: interview
  from: "Lauren Whitby <lwhitby@ashdown-legal.example.org>"
  subject: "Apologies for this morning"
  text: |
    Dear Mr Kamara,

    I am mortified that you sat in an empty video room for twenty minutes. The partner was held up in court. If you are still willing to be interviewed for the paralegal position, she can do tomorrow at 8.30 or 5.

    Lauren Whitby
- kind: rejection
  from: "Stiftung Landschaftserbe <geschaeftsstelle@landschaftserbe.example.org>"
  subject: "Neuausschreibung Projektleitung"
  text: |
    Guten Tag Frau Zeller

    Der Stiftungsrat konnte sich auf keine der vorliegenden Kandidaturen einigen, auch nicht auf Ihre. Er wird die Stelle im Frühling mit stärker juristischem Profil neu ausschreiben. Die bisherigen Dossiers werden nicht übernommen.

    Besten Dank für Ihr Engagement
    Urs Hodel
- kind: other
  from: "Damien Roux <damien.roux@courrier.example.org>"
  subject: "Candidature pour un stage dans votre atelier"
  text: |
    Madame,

    Élève en seconde professionnelle, je cherche un stage de trois semaines en février et j'aimerais beaucoup le faire chez vous. Vous trouverez mon CV ci-joint. Je suis disponible pour un entretien tous les mercredis après-midi.

    Respectueusement,
    Damien Roux
- kind: interview
  from: "Sécurité Vigilor <recrutement@vigilor.example.org>"
  subject: "RDV agence"
  text: |
    M. Traoré, suite candidature agent cynophile : entretien mardi 14/05 à 9h00, agence de Bobigny. Apporter carte pro, pièce d'identité, carnet du chien. Répondre OK pour valider.
- kind: confirmation
  from: "Discounter Preisfuchs <karriere@preisfuchs.example.org>"
  subject: "Geschafft, deine Bewerbung ist raus!"
  text: |
    Hallo Chantal,

    deine Angaben für den Minijob an der Kasse wurden erfolgreich übermittelt. Jetzt ist die Filiale in Herne am Zug. Schau in den nächsten Tagen ab und zu auch in deinen Spam-Ordner, damit du unsere Antwort nicht verpasst.
- kind: rejection
  from: "Rev. Alan Tisdale <vicar@stbrides-holme.example.org>"
  subject: "Parish administrator"
  text: |
    Dear Mrs Cowan,

    The churchwardens and I found ourselves with an embarrassment of riches, and after some prayer and a good deal of tea the lot has fallen elsewhere. I do hope this won't keep you from the harvest supper.

    With every blessing,
    Alan
- kind: interview
  from: "Brauerei Felsenkeller Au <sudhaus@felsenkeller-au.example.org>"
  subject: "Re: Brauer sucht Sudhaus"
  text: |
    Ihr Betreff hat schon mal gewonnen. Schauen Sie am Mittwoch gegen drei vorbei, ich führe Sie durch den Keller und Sie erzählen mir, warum Sie von den Großen wegwollen. Besser mit dem Zug anreisen.

    Korbinian Held
- kind: other
  from: "Passport Service <updates@passportdesk.example.org>"
  subject: "Your application is being processed"
  text: |
    Dear Miss Thornton,

    We have received your documents and your application is now in the queue for checking. As this is your first adult passport, you may be asked to attend an identity interview. Do not book travel until the passport has arrived.
- kind: rejection
  from: "Patrick Zufferey <p.zufferey@electro-rhone.example.org>"
  subject: "Notre téléphone de ce matin"
  text: |
    Monsieur,

    Vous m'avez demandé de vous le mettre par écrit pour la caisse de chômage : nous ne vous engageons pas comme installateur-électricien, la place ayant été attribuée le 3 courant. Votre visite du 28 est attestée par la présente.

    P. Zufferey
- kind: confirmation
  from: "Studio Mille-Feux <emplois@millefeux.example.org>"
  subject: "On a ton test"
  text: |
    Salut Félix,

    Ton exercice de programmation est bien entré hier soir, à temps. Deux de nos développeurs vont le corriger à l'aveugle au cours de la semaine. Ta candidature continue son chemin, tu n'as rien d'autre à faire pour l'instant.

    Maude
- kind: interview
  from: "Tricia Holloway <tholloway@evergreen-senior.example.org>"
  subject: "Dietary Aide interview request"
  text: |
    Hello Marisol,

    Thank you for applying to Evergreen Senior Living. Our dining director has time to interview you this Wednesday at 2:00 or Thursday at 10:30. It takes about half an hour and includes a look at the kitchen. Which do you prefer?

    Tricia
- kind: other
  from: "Partnervermittlung Zweiklang <service@zweiklang.example.org>"
  subject: "Ihr Profil hat überzeugt"
  text: |
    Lieber Herr Brückner,

    eine Dame aus Kassel, 58, wanderfreudig, möchte Sie gern kennenlernen und schlägt ein erstes Gespräch im Café vor. Dürfen wir einen Termin vermitteln? Auch eine Absage überbringen wir selbstverständlich taktvoll.

    Ihre Agentur Zweiklang
- kind: rejection
  from: "Verlag Wortufer <personal@wortufer.example.org>"
  subject: "Lektorat Sachbuch"
  text: |
    Liebe Frau Hennig,

    Ihre Bewerbung erreichte uns vier Tage nach Fristende, als die Gespräche bereits geführt waren. Wir können sie darum nicht mehr einbeziehen. Das ist schade, und wir hoffen, bei einer späteren Ausschreibung wieder von Ihnen zu lesen.

    Jutta Mertens
- kind: interview
  from: "Association Toit d'Abord <direction@toitdabord.example.org>"
  subject: "Encore nous"
  text: |
    Bonjour Mathilde,

    Nous n'arrivons pas à vous départager, vous et un autre candidat. Je sais que c'est beaucoup demander, mais reviendriez-vous une troisième fois, pour discuter une heure avec l'équipe de maraude ? Lundi en fin de journée serait idéal.

    Serge
- kind: confirmation
  from: "Trainee Driver Recruitment <drivers@penninerail.example.org>"
  subject: "We have your application"
  text: |
    Dear Mr Whitaker,

    Thank you for applying to become a trainee train driver at our Skipton depot. This vacancy attracts thousands of entries, and reading them takes up to ten weeks. Please don't submit a second form, as duplicates slow everything down.
- kind: other
  from: "Syndic Résidence Bel Horizon <syndic@belhorizon.example.org>"
  subject: "Convocation et appel à candidatures"
  text: |
    Mesdames, Messieurs les copropriétaires,

    L'assemblée générale se tiendra le 16 juin à 18 h. À l'ordre du jour : le contrat d'entretien de l'ascenseur, le ravalement et l'élection du conseil syndical, où deux postes sont vacants. En cas d'absence, pensez à donner pouvoir.
- kind: rejection
  from: "Tony Marchetti <tony@marchettibarbers.example.org>"
  subject: "chair"
  text: |
    Andre, nice fades, no question. But I need somebody who brings his own clients and you're new in town. Going to leave the chair empty for now. No hard feelings.

    T.
- kind: interview
  from: "Informatikdienste Kanton <lernende@id-kanton.example.org>"
  subject: "Lehrstelle Informatikerin: nächster Schritt"
  text: |
    Liebe Mia

    Du gehörst zu den zwölf Jugendlichen, die wir an unseren Selektionsnachmittag einladen. Er findet am Mittwoch, 17. September, ab 13.15 Uhr statt. Du löst ein paar Logikaufgaben und sprichst mit einem Berufsbildner. Programmieren musst du noch nicht können.

    Beat Schär
- kind: confirmation
  from: "Dr. Carola Wenzel <wenzel@steuer-wenzel.example.org>"
  subject: "AW: Nachfrage"
  text: |
    Hallo Herr Busch,

    nein, Sie nerven nicht, und nein, die Stelle ist nicht weg. Ich bin vor lauter Jahresabschlüssen bloß noch nicht zum Vergleichen gekommen. Geben Sie mir bis Monatsende.

    C. Wenzel
- kind: other
  from: "Maya Lindo <maya.lindo@homemail.example.org>"
  subject: "I didn't get it"
  text: |
    They emailed at five: "we regret to inform you", the whole thing. Four interviews for that! I'm fine, I'm just lying on the kitchen floor. Are you free tonight? Bring chips and don't say anything wise.

    M
- kind: rejection
  from: "Transports Guivarch <exploitation@guivarch.example.org>"
  subject: "Conducteur SPL régional"
  text: |
    Bonjour Monsieur Le Bras,

    Nos tournées exigent l'ADR citerne, que vous ne possédez pas, et nous ne finançons pas cette formation. Nous devons par conséquent décliner votre candidature. Merci de l'attention portée à notre entreprise.

    Yannick Guivarch
- kind: interview
  from: "Prof. Siân Merrick <s.merrick@aberfor.example.org>"
  subject: "Research Fellow post: shortlist"
  text: |
    Dear Dr Otieno,

    I am glad to say the panel would like to see you on 26 March. Please prepare a ten-minute account of how you would approach the fieldwork; questions will follow. Remote attendance is perfectly acceptable and will not count against you.

    Siân Merrick
- kind: confirmation
  from: "Service de l'enseignement <remplacements@enseignement-riviera.example.org>"
  subject: "Maîtresse généraliste, établissement des Vignes"
  text: |
    Madame,

    Nous confirmons l'enregistrement de votre offre pour la rentrée d'août. Les demandes de transfert du personnel en place sont traitées d'abord ; les candidatures externes, dont la vôtre, seront examinées dès le 15 avril.

    Unité ressources humaines
- kind: rejection
  from: "Personalberatung Kienast <kienast@kienast-search.example.org>"
  subject: "Mandat Werkleitung"
  text: |
    Lieber Herr Overbeck,

    Silber ist in unserem Geschäft eine undankbare Medaille, und ich muss sie Ihnen heute überreichen. Der Beirat war von Ihnen angetan, unterschrieben hat gestern gleichwohl Ihr Mitstreiter. Lassen Sie uns in Verbindung bleiben.

    Ihr Wolfram Kienast
- kind: interview
  from: "Poissonnerie Le Doris <etal@ledoris.example.org>"
  subject: "Re: vendeur"
  text: |
    Vous savez lever un filet ? Montrez-moi ça demain, 6h30, halles centrales, banc 14. Si c'est propre on boit un café et on cause de la place.

    Marinette
- kind: other
  from: "Rentenkasse Nordwest <reha@rk-nordwest.example.org>"
  subject: "Entscheidung über Ihren Antrag"
  text: |
    Sehr geehrter Herr Kaminski,

    nach sorgfältiger Prüfung Ihrer Unterlagen können wir Ihrem Antrag auf eine stationäre Kur leider nicht entsprechen. Ambulante Maßnahmen am Wohnort erscheinen ausreichend. Gegen den Bescheid können Sie binnen eines Monats Widerspruch einlegen.
- kind: interview
  from: "Avery, hiring assistant <avery@burgerbarn.example.org>"
  subject: "You're on the calendar!"
  text: |
    Nice, Tyler! You'll meet with Rosa, the general manager, at our Elm Street restaurant on Saturday at 3:15 PM about the Crew Member job. Just tell the cashier why you're there. Need another time? Reply CHANGE.
- kind: other
  from: "Chorale Les Voix du Canal <chef@voixducanal.example.org>"
  subject: "Rendez-vous de jeudi annulé"
  text: |
    Chers choristes,

    La salle nous est malheureusement refusée cette semaine pour cause d'entretien du parquet. Bonne nouvelle en revanche : notre candidature aux Rencontres chorales de Namur est retenue ! Révisez le Fauré, surtout les ténors.

    Benoît
- kind: rejection
  from: "Hollybank Care Group <recruitment@hollybank.example.org>"
  subject: "Healthcare Assistant, Stockport"
  text: |
    Dear Mr Mensah,

    You indicated on your form that you would require visa sponsorship. We do not hold a sponsor licence and so, with regret, cannot take your application any further. Should your right to work change, we would be pleased to hear from you.
- kind: confirmation
  from: "Musikschule Unteres Inntal <direktion@ms-inntal.example.org>"
  subject: "Lehrstelle für Klarinette (12 Wochenstunden)"
  text: |
    Sehr geehrter Herr Mag. Egger,

    Ihre Bewerbung samt Videolinks ist eingetroffen und formal in Ordnung. Der Fachbeirat sichtet sämtliche Einreichungen Anfang Mai. Wer zum Lehrauftritt gebeten wird, steht erst danach fest.

    Mit musikalischen Grüßen
    Die Direktion
- kind: interview
  from: "Ressources humaines Cimenterie d'Obrecq <rh@obrecq.example.org>"
  subject: "Accès au site pour votre entretien"
  text: |
    Bonjour Madame Janssens,

    En vue de votre entretien de jeudi pour le poste de conseillère en prévention, voici le plan d'accès et votre code visiteur. Arrivez un quart d'heure en avance afin de visionner les consignes de sécurité. Quelle est votre pointure ?

    Carine
- kind: other
  from: "Lakeshore Youth Soccer <coach@lakeshoresoccer.example.org>"
  subject: "Tryout results"
  text: |
    Dear parents of Ethan,

    We saw a lot of talented kids this year and unfortunately can't offer Ethan a position on the U12 travel team. He's warmly invited to join our rec league, where everyone plays. Happy to talk after practice if you have questions.

    Coach Dave
- kind: interview
  from: "Highways Team <resourcing@calderford.example.org>"
  subject: "Civil Engineering Technician: invitation"
  text: |
    Dear Mr Novakovic,

    Following shortlisting, you are invited to County Hall on Monday 7 July at 10.00 for a competency-based interview and a short CAD task. In line with our inclusive recruitment policy, the questions are attached so that you can think about them beforehand.

    Denise Archer
- kind: rejection
  from: "Optik Sehenswert <inhaber@sehenswert.example.org>"
  subject: "Bewerbung Augenoptikerin"
  text: |
    Sehr geehrte Frau Paulsen,

    haben Sie Dank für Ihren Besuch in unserem Geschäft. Nach reiflicher Überlegung erteilen wir Ihnen eine Absage, weil wir die Samstage mit Ihren Wunschzeiten nicht abdecken könnten. Beruflich wie privat wünschen wir Ihnen das Beste.

    Ralf Ohlsen
- kind: other
  from: "Agence Immo des Remparts <ventes@immoremparts.example.org>"
  subject: "Votre offre n'a pas été retenue"
  text: |
    Madame, Monsieur,

    Les vendeurs ont étudié les trois propositions et préféré un acquéreur sans condition de financement. Croyez bien que je le regrette. Une maison comparable rentre la semaine prochaine : souhaitez-vous un rendez-vous pour la visiter en avant-première ?

    Cédric Pons
- kind: confirmation
  from: "Desert Bloom Solar <jobs@desertbloom.example.org>"
  subject: "Your referral came through"
  text: |
    Hi Mason,

    Carlos Ybarra referred you for the Installer opening, and we've matched that to the application you sent Sunday. It's in line for the field supervisor to read. Referrals go through the same review as everyone else, usually within two weeks.
- kind: interview
  from: "Refuge du Col Perdu <gardienne@colperdu.example.org>"
  subject: "Saison là-haut"
  text: |
    Salut Élise,

    Quatre mois à 2 600 m ensemble, ça ne se décide pas par mail. Je suis dans la vallée jusqu'au 10 : on se retrouve au café de la gare de Modane, jeudi ou vendredi ? Tu me raconteras ce que tu as fait en cuisine.

    Babeth
- kind: rejection
  from: "Fiona Garrick <fiona@garrick-recruit.example.org>"
  subject: "Quick one"
  text: |
    Hi Steve, tried your mobile. Client's gone with the other contractor for the PM gig, purely on day rate. Gutted for you. Will shout if anything similar lands.

    Fi
- kind: other
  from: "Tierheim Waldfrieden <vermittlung@th-waldfrieden.example.org>"
  subject: "Ihre Bewerbung für Minka"
  text: |
    Liebe Frau Arndt,

    Ihr Fragebogen ist bei uns angekommen. Für die Katze interessieren sich mehrere Familien, und die Pflegerinnen lesen alle Bewerbungen am Wochenende. Falls Ihr Balkon schon vernetzt ist, schicken Sie uns gern ein Foto davon.
- kind: interview
  from: "Netzbetrieb Saar-Mosel <recruiting@netz-saarmosel.example.org>"
  subject: "Videogespräch IT-Sicherheit"
  text: |
    Guten Tag Herr Weiland,

    Ihre Qualifikation passt gut zu unserer Ausschreibung. Bitte wählen Sie im Bewerberportal einen Termin für ein einstündiges Videogespräch in Kalenderwoche 38. Neben mir wird der Leiter der Netzleitstelle teilnehmen.

    Freundlich grüßt
    Nicole Backes
- kind: rejection
  from: "ONG Sources Vives <recrutement@sourcesvives.example.org>"
  subject: "Coordination logistique, mission Tchad"
  text: |
    Bonjour Adrien,

    Le bailleur s'étant retiré, la mission n'ouvrira pas et le recrutement est annulé. Nous mesurons la déception que cela représente après trois étapes de sélection. Toutes les personnes encore en course reçoivent ce même message aujourd'hui.

    Solidairement,
    Awa
- kind: confirmation
  from: "Cabinet Kiné des Lices <secretariat@kinelices.example.org>"
  subject: "Votre message"
  text: |
    Bonjour Monsieur,

    Nous sommes quatre associés et chacun veut lire votre candidature, ce qui n'accélère rien. Elle en est au deuxième. Nous en parlerons à notre réunion du premier lundi du mois.

    Merci de votre patience,
    Gaëlle
- kind: other
  from: "Northbank Mortgages <advice@northbank.example.org>"
  subject: "Your interview is confirmed"
  text: |
    Dear Mr Ellis,

    Your mortgage interview with Tara Singh is at our Exeter branch on 3 May at 11am. To complete the application she'll need three payslips, proof of your deposit and details of any loans. Allow ninety minutes.
- kind: interview
  from: "Hauswartungen Bajrami <info@bajrami-hauswart.example.org>"
  subject: "Morgen doch nicht"
  text: |
    Guten Abend Herr Frei

    Muss Ihnen für morgen leider absagen, Wasserschaden in einer Liegenschaft. Kommen Sie dafür am Donnerstag, gleiche Zeit, sich vorstellen. Der Job ist noch zu haben, keine Angst.

    A. Bajrami
- kind: rejection
  from: "Westlake Public Library <director@westlakelib.example.org>"
  subject: "Youth Services Librarian"
  text: |
    Dear Mr. Abbott,

    I am writing to let you know that you were not among the applicants chosen to interview. The pool was unusually deep, and we gave preference to those who could run story time in Spanish. I appreciate your interest in serving our community.

    Lorraine Fisk
- kind: other
  from: "Université du Temps Libre <inscriptions@utl-garonne.example.org>"
  subject: "Atelier « Réussir sa candidature » : inscription reçue"
  text: |
    Bonjour,

    Votre place à l'atelier du 9 octobre est réservée. Nous travaillerons la lettre de motivation le matin et des simulations d'entretien entre participants l'après-midi. La participation de 15 euros se règle sur place. Apportez de quoi déjeuner.
- kind: confirmation
  from: "Flughafen Bodenservice <jobs@bodenservice-fmo.example.org>"
  subject: "Bearbeitungsstand Ihrer Bewerbung"
  text: |
    Sehr geehrter Herr Owusu,

    Ihre Bewerbung für die Gepäckabfertigung befindet sich nach wie vor in Prüfung. Wir haben deutlich mehr Zuschriften erhalten als erwartet und benötigen etwa zwei weitere Wochen. Vielen Dank, dass Sie so lange warten.
- kind: interview
  from: "Judith Amory <judith@amory-antiquarian.example.org>"
  subject: "Tuesday, perhaps"
  text: |
    Dear Miss Lowell,

    You are the only person wanting the assistant's job who spelt "incunabula" correctly. Come at four, when the shop is empty, and I shall hand you some books and see what you notice about them. There will be cake of a sort.

    J. Amory
- kind: rejection
  from: "Supermarché Valprix Mons <gerance@valprix-mons.example.org>"
  subject: "Job étudiant"
  text: |
    Bonjour Nathan,

    Toutes nos places d'étudiants pour juillet et août sont déjà attribuées, nous ne saurons donc pas te prendre cet été. Merci d'avoir déposé ta candidature et bonne chance pour ta session d'examens.

    La gérante
- kind: other
  from: "Sabine Roth <s.roth@kessler-antriebe.example.org>"
  subject: "Einladung Mitarbeitergespräch"
  text: |
    Hallo Jens,

    dein drittes Jahr bei uns ist fast um, Zeit für unser Jahresgespräch. Ich habe Dienstag um 10 Uhr den kleinen Besprechungsraum gebucht. Deinen Wunsch nach einer Vier-Tage-Woche nehmen wir mit auf die Liste.

    Sabine
- kind: interview
  from: "Centre jeunesse des Hautes-Rives <dotation@cjhr.example.org>"
  subject: "Examen écrit et mise en situation"
  text: |
    Bonjour Madame Pelletier,

    Votre candidature comme intervenante passe à l'étape suivante. Nous vous convions le 12 février, de 8 h 30 à midi, à un examen de rédaction clinique suivi d'une mise en situation avec un comédien. Aucune documentation n'est permise.

    Karine Boivin
- kind: rejection
  from: "Nils Ottersbach <nils@kaffeeroesterei-kran.example.org>"
  subject: "Bauchgefühl"
  text: |
    Hi Ronja,

    wir sind hier nur zu viert, da muss es einfach klicken, und das hat es für uns nicht ganz. Besser begründen kann ich's nicht. Wir suchen also weiter. Danke, dass du einen Vormittag mit uns geröstet hast.

    Nils
- kind: confirmation
  from: "Office of the City Clerk <employment@port-ansel.example.org>"
  subject: "911 Dispatcher recruitment"
  text: |
    Dear Applicant:

    This notice confirms timely filing of your employment application. An analyst will determine whether you meet the minimum qualifications. This is not an invitation to test or interview. Further notices will be sent by email only.
- kind: other
  from: "Revue Terroirs & Gens <redaction@terroirsetgens.example.org>"
  subject: "Votre entretien à relire"
  text: |
    Cher Monsieur,

    Merci encore pour votre accueil au rucher. Voici la transcription de notre entretien, à paraître en septembre. J'ai dû, à regret, couper le passage sur votre grand-père. Pouvez-vous me signaler vos corrections avant lundi ?

    Clémence Aubin
- kind: interview
  from: "Sofia Marin <sofia@kitebyte.example.org>"
  subject: "Invitation: Kwame / Kitebyte @ Wed 2:00pm"
  text: |
    When: Wednesday, 2:00 to 3:00pm Eastern
    Where: video link in the event
    Guests: Sofia Marin, Lee Tran, Kwame Boateng (candidate)

    Notes: Live debugging round for the QA Automation opening. Any language is fine, and you can look things up.

    Going? Yes / No / Maybe
- kind: rejection
  from: "Laboratoire Optique et Matière <direction@lom.example.org>"
  subject: "Classement"
  text: |
    Chère Irina,

    Le jury vous a placée deuxième, ce qui est remarquable à ce stade d'une carrière. J'ai attendu avant de vous écrire, au cas où le premier se désisterait ; il vient de signer. Il n'y aura pas d'autre poste cette année.

    Bien amicalement,
    François
- kind: interview
  from: "Hotel Kaiserlinde <hausdame@kaiserlinde.example.org>"
  subject: "Ihr Vorstellungstermin"
  text: |
    Sehr geehrte Frau Popescu,

    wie eben am Telefon vereinbart, sehen wir uns am Montag, 8. April, um 11 Uhr zum Bewerbungsgespräch für die Etage. Nutzen Sie bitte den Personaleingang in der Schillergasse; ich hole Sie dort ab.

    Renate Fuchs, Hausdame
- kind: other
  from: "Greenway Lawn Care <office@greenwaylawn.example.org>"
  subject: "Your spring application has been rescheduled"
  text: |
    Hi Mrs. Dunn,

    Unfortunately it's too windy to spray today, so we've moved your fertilizer and weed control application to Friday morning. You don't need to be home. Please leave the side gate unlocked and keep pets off the grass until it dries.
- kind: rejection
  from: "Lehrlingswesen Alpenstrom <lehre@alpenstrom.example.org>"
  subject: "Lehrstelle Elektrotechnik"
  text: |
    Lieber Tobias,

    wir haben mittlerweile alle Lehrplätze am Standort Kaprun vergeben und können dich heuer leider nicht aufnehmen. Dein Interesse an der Wasserkraft hat uns gefreut. Wir drücken dir für die weitere Suche fest die Daumen.

    Das Team der Lehrwerkstätte
- kind: confirmation
  from: "Emploi Direct <suivi@emploidirect.example.org>"
  subject: "CV transmis à Plomberie Sanchez"
  text: |
    Bonjour Kévin,

    Votre réponse à l'annonce « Plombier chauffagiste, Nîmes » a été remise à l'employeur aujourd'hui à 12 h 08. Vous êtes la sixième personne à postuler. Retrouvez l'avancement de cette démarche dans la rubrique Mes candidatures.
- kind: interview
  from: "Auto-école du Rond-Point <gerant@ae-rondpoint.example.org>"
  subject: "Je ferai l'élève"
  text: |
    Bonjour Madame Hamel,

    Avant d'embaucher une monitrice, j'ai ma petite méthode : je prends le volant, je conduis très mal, et vous me faites la leçon pendant une heure. Ça vous dit mardi à 15 h ? Départ devant l'agence.

    Patrice
- kind: other
  from: "Gemeinde Auerbach-West <bauplaetze@auerbach-west.example.org>"
  subject: "Bewerbungsverfahren abgeschlossen"
  text: |
    Sehr geehrte Eheleute Schramm,

    die vierzehn Bauplätze im Gebiet Lerchenfeld wurden nach dem Punktesystem zugeteilt. Ihre Bewerbung kam mit 61 Punkten nicht zum Zug. Sollte ein Käufer zurücktreten, wenden wir uns der Reihe nach an die Nachrücker.

    Liegenschaftsamt
- kind: rejection
  from: "Mike Dunleavy <mike@dunleavyroofing.example.org>"
  subject: "Re: Following up on my application"
  text: |
    We're all set on guys for the season. Thanks though.

    > Hi Mr. Dunleavy, I was hoping to come in for an interview
    > for the roofer job. I'm free any day next week.
- kind: confirmation
  from: "Segelmacherei Thomsen <loft@thomsen-segel.example.org>"
  subject: "Moin"
  text: |
    Moin Frau Rehder,

    ist angekommen, dass Sie bei uns nähen wollen. Vadder entscheidet so was, und der ist noch bis zum Zwölften auf der Ostsee. Ich leg's ihm obenauf.

    Finn Thomsen
- kind: interview
  from: "Rachel Imber <r.imber@stovold-academy.example.org>"
  subject: "Deputy Headteacher selection days"
  text: |
    Dear Mr Farrell,

    The governors would like you to join us on 18 and 19 March. Day one comprises an assembly, a data task and a student panel; those taken through to day two will have a formal interview. We will approach your referees now unless you object.

    Rachel Imber
    Clerk to the Governors
- kind: other
  from: "Aide financière aux études <bourses@afe-releve.example.org>"
  subject: "Nous avons reçu votre candidature"
  text: |
    Bonjour Laurence,

    Votre candidature à la bourse de persévérance de 2 500 $ est complète. Le comité évaluera les textes en mars et le montant sera appliqué directement aux droits de scolarité des lauréats. Seules les personnes gagnantes seront jointes.
- kind: rejection
  from: "Aéroport de Valcroix <rh@aeroport-valcroix.example.org>"
  subject: "Agent d'escale : résultat"
  text: |
    Madame,

    Vous avez participé à notre session collective du 4 mars et nous vous en remercions. Les observations recueillies ne nous permettent pas de vous convoquer à l'entretien individuel. Votre parcours de recrutement prend fin à cette étape.

    Le département RH
- kind: interview
  from: "Abgeordnetenbüro Hellwig <buero@hellwig-mdl.example.org>"
  subject: "Zwischen zwei Sitzungen"
  text: |
    Lieber Herr Sander,

    Frau Hellwig hätte am Mittwoch um 12:40 Uhr zwanzig Minuten und würde die gern nutzen, um Ihnen wegen der Referentenstelle auf den Zahn zu fühlen. Ich melde Sie an der Landtagspforte an und brauche dafür Ihr Geburtsdatum.

    Pia Kleinert
- kind: confirmation
  from: "Gwen Probert <gwen@cwmbach-dairy.example.org>"
  subject: "Re: have I missed the boat"
  text: |
    Not at all, Huw, the boat's still tied up. We've got your letter about the tanker job and haven't so much as sorted the pile. Lambing first, then people.

    Gwen
- kind: other
  from: "Fotostudio Lichtblick <termine@lichtblick-foto.example.org>"
  subject: "Terminbestätigung Bewerbung Premium"
  text: |
    Hallo Frau Kraus,

    wir freuen uns auf Sie am Freitag um 15 Uhr. Für Ihre Bewerbungsfotos bringen Sie am besten zwei Oberteile mit, die Sie auch im Vorstellungsgespräch tragen würden. Das Paket kostet 89 Euro; eine Absage ist bis zum Vortag kostenlos.
- kind: rejection
  from: "Privacy Office <privacy@lumacore.example.org>"
  subject: "May we keep your details?"
  text: |
    Hello Sunita,

    As you were not hired for the Product Manager role, which closed this week, your information is due to be erased in 30 days. If you would like to stay in our talent community for future vacancies, you can opt in from your profile.
- kind: interview
  from: "Imprimerie Delcourt-Maes <atelier@delcourtmaes.example.org>"
  subject: "Re: je suis malade pour demain"
  text: |
    Pas de souci, soignez-vous. On remet ça à lundi prochain, 10 h, et vous ferez votre essai sur la presse quatre couleurs à ce moment-là. Je ne choisirai pas mon conducteur offset avant de vous avoir vu.

    Michel
- kind: other
  from: "Elm Park Speakers <vp@elmparkspeakers.example.org>"
  subject: "Invitation: interview night"
  text: |
    Hi everyone,

    This month's club theme is the dreaded job interview. Members will draw a ridiculous position from a hat (lighthouse DJ, dragon dentist) and have two minutes to apply for it. Guests welcome. Send regrets to me so I can get the pizza order right.

    Lou
- kind: rejection
  from: "Sicherheitsdienst Argus Nord <personal@argus-nord.example.org>"
  subject: "Vorgang 5528"
  text: |
    Sehr geehrter Herr Malik,

    Bezug: Ihre Bewerbung als Pfortenmitarbeiter.
    Ergebnis: nicht berücksichtigt.
    Eingereichte Kopien werden vernichtet. Dieses Schreiben dient auf Wunsch zur Vorlage beim Jobcenter.

    Personalverwaltung
- kind: confirmation
  from: "Opéra des Trois Rives <ateliers@opera-troisrives.example.org>"
  subject: "Candidature costumière"
  text: |
    Madame,

    Nous vous informons que votre envoi, accompagné de votre book, a rejoint les candidatures à examiner par la cheffe d'atelier. Elle s'y consacrera au lendemain de la première, le 22 novembre.

    Avec nos remerciements,
    Le secrétariat technique
- kind: interview
  from: "Bill Yoder <bill@yodercabinets.example.org>"
  subject: "that box you made"
  text: |
    Sarah, I saw the pictures you sent asking about work. Bring the walnut box by the shop Friday around noon so I can see those dovetails up close, and we'll sit down and find out if there's a bench here for you.

    Bill
- kind: other
  from: "Camille Renaud <camille.renaud@courrier.example.org>"
  subject: "Poste de télé"
  text: |
    Bonjour,

    Désolée, le poste est déjà parti : un monsieur est venu le chercher hier soir. J'annule donc notre rendez-vous de samedi. Il me reste le meuble et un lecteur DVD, 20 euros les deux, si ça vous intéresse.

    Camille
- kind: rejection
  from: "Salon Tête-à-Tête <nadia@teteatete.example.org>"
  subject: "Coucou Jade"
  text: |
    Coucou Jade,

    Je tourne autour de ce message depuis trois jours. Tu es adorable, les clientes te l'ont dit, mais c'est Lola que je garde pour le CAP. Ne reste pas bloquée à cause de moi, appelle vite les autres salons.

    Nadia
- kind: interview
  from: "Forstbetrieb Tannberg <revier@forst-tannberg.example.org>"
  subject: "Revierleitung: Auswahlgespräch mit Waldbegang"
  text: |
    Sehr geehrte Frau Hirsch,

    wir möchten Sie am 29. April näher kennenlernen. Nach dem Gespräch im Forstamt um 9 Uhr fahren wir in einen Buchenbestand, wo Sie uns Ihre waldbaulichen Überlegungen erläutern. Wetterfeste Kleidung ist ratsam.

    Mit forstlichem Gruß
    Eckart Lindner
- kind: confirmation
  from: "Helix Bay Biotech <talent@helixbay.example.org>"
  subject: "A new contact for your application"
  text: |
    Hi Noor,

    Your recruiter, Sam, has left the company, and I've taken over the Lab Technician search. Nothing has been lost: your application transferred to me and is still open with the hiring manager. Send any questions my way.

    Regards,
    Patrice Long
- kind: other
  from: "Opa Heinz <heinz.brodersen@postfach.example.org>"
  subject: "Fundstück"
  text: |
    Liebe Kathi,

    beim Aufräumen ist mir meine Bewerbung bei der Bundesbahn von 1961 in die Hände gefallen, mitsamt der Einladung zur Vorstellung. Alles mit Füller! Leider hat eine Maus am Lebenslauf genagt. Zeige ich dir, wenn du Pfingsten kommst.

    Dein Opa
- kind: rejection
  from: "Ambrose Theatre Trust <jobs@ambrosetheatre.example.org>"
  subject: "Box Office Supervisor"
  text: |
    Dear Leanne,

    We have now completed our shortlisting, and I'm afraid you haven't been selected on this occasion. We know how much work goes into an application and are grateful that you chose to spend that time on us.

    With good wishes,
    Marcus Oyelaran
