# Invented and model-labelled, all by one writer.
- kind: rejection
  from: "Halvering Antriebstechnik Recruiting <system@successfactors.halvering.example.org>"
  subject: "Ihre Bewerbung als Konstrukteur (m/w/d), Kennziffer 40817"
  text: |
    Sehr geehrter Herr Oberfeld,

    vielen Dank für Ihre Bewerbung und die Geduld, die Sie in den vergangenen Wochen aufgebracht haben. Nach sorgfältiger Prüfung aller Unterlagen müssen wir Ihnen mitteilen, dass wir Sie nicht in die engere Auswahl nehmen konnten. Bitte sehen Sie darin keine Bewertung Ihrer Person.

    Ihr Kandidatenprofil bleibt sechs Monate aktiv. Für Ihren weiteren Berufsweg wünschen wir Ihnen alles Gute.

    Mit freundlichen Grüßen
    Ihr Recruiting-Team

    Halvering Antriebstechnik GmbH, Sitz Bielefeld
    Geschäftsführung: Dr. Ute Marnholt, Jens Korbach
    Diese Nachricht wurde maschinell erstellt.
- kind: interview
  from: "Maëlle Trévidan <m.trevidan@armorlis.example.org>"
  subject: "Votre candidature - Gestionnaire de paie"
  text: |
    Bonjour Madame Belcourt,

    Votre candidature a retenu toute notre attention et nous souhaiterions vous rencontrer le mardi 14 octobre à 10 h dans nos locaux de Vannes. Vous serez reçue par notre responsable comptable et moi-même pendant une heure environ.

    Merci de me confirmer votre présence par retour de mail. Le parking visiteurs se trouve derrière le bâtiment B ; pensez à vous munir d'une pièce d'identité.

    Bien cordialement,
    Maëlle Trévidan
    Chargée de recrutement, Groupe Armorlis

    Pensez à l'environnement avant d'imprimer ce message.
- kind: other
  from: "Fernwick Lettings <applications@fernwick.example.org>"
  subject: "Your application - Ref. 2291"
  text: |
    Dear Ms Adeyard,

    Thank you for your application and for taking the time to meet us on Saturday. We had an exceptional level of interest, and unfortunately the landlord has decided to proceed with another applicant for 18 Tanner's Row.

    Your holding deposit will be returned within five working days. With your permission we will keep your details on file and let you know when another two-bedroom flat becomes available.

    Kind regards,
    Callum Prestwood
    Lettings Negotiator

    Fernwick Lettings Ltd is a member of a client money protection scheme.
- kind: confirmation
  from: "Lumivo Recruiting <lumivo-jobs@m.personio.example.org>"
  subject: "Schön, dass du zu uns willst!"
  text: |
    Hallo Jannik,

    deine Bewerbung als Customer Success Manager ist sicher bei uns gelandet. Wir lesen jede Zeile selbst, deshalb kann es bis zu zehn Tage dauern, bis du wieder von uns hörst. Wenn es passt, laden wir dich danach zu einem kurzen Videocall ein.

    Bis dahin musst du nichts weiter tun. Falls du noch Zeugnisse ergänzen möchtest, antworte einfach auf diese Mail.

    Liebe Grüße
    Dein People-Team

    Lumivo GmbH | Leipzig | Datenschutz: https://lumivo.example.org/privacy
- kind: rejection
  from: "Service RH <rh@mairie-valcerne.example.org>"
  subject: "Poste d'adjoint administratif - état civil"
  text: |
    Monsieur,

    Par courrier du 3 septembre, vous avez fait acte de candidature au poste d'adjoint administratif au service de l'état civil. Malgré l'intérêt que présente votre parcours, j'ai le regret de vous informer qu'il ne m'est pas possible d'y réserver une suite favorable.

    Je souhaite que vos démarches aboutissent rapidement et vous prie d'agréer, Monsieur, l'expression de ma considération distinguée.

    Pour le Maire et par délégation,
    Odile Ferrandou
    Directrice des ressources humaines
    Hôtel de ville de Valcerne
- kind: interview
  from: "Priya Venkadesh <no-reply@greenhouse.tessellary.example.org>"
  subject: "Tessellary - availability request"
  text: |
    Hi Marcus,

    Thanks for applying to our Backend Engineer opening. The team enjoyed reading about your work on payment queues, and I'd like to set up a 30-minute call to hear more and tell you about the role.

    Please enter at least three windows over the next week here:
    https://greenhouse.tessellary.example.org/availability/8f21

    There is no coding in this first conversation. Let me know if you need any accommodations.

    Best,
    Priya Venkadesh
    Technical Recruiter, Tessellary

    Read our candidate privacy notice on the careers site.
- kind: other
  from: "Kita Wiesenzwerge <leitung@wiesenzwerge.example.org>"
  subject: "Einladung zum Kennenlerngespräch"
  text: |
    Liebe Frau Demirel,

    vielen Dank für Ihre Unterlagen. Gern möchten wir Sie und Ihren Sohn Emil persönlich kennenlernen und laden Sie für Donnerstag, den 6. März, um 15:30 Uhr zu uns ein. Wir zeigen Ihnen die Gruppenräume und sprechen über Eingewöhnung und Betreuungszeiten.

    Bitte bringen Sie das gelbe Untersuchungsheft und den Betreuungsgutschein mit. Sollte der Termin nicht passen, rufen Sie uns vormittags kurz an.

    Herzliche Grüße
    Birte Sandkuhl
    Leitung Kita Wiesenzwerge e. V.
- kind: confirmation
  from: "Orvanel Carrières <orvanel@myworkday.example.org>"
  subject: "Nous avons bien reçu votre candidature (R-20984)"
  text: |
    Bonjour Inès,

    Nous accusons réception de votre candidature au poste d'Acheteuse projets et vous remercions de l'intérêt porté à Orvanel. Notre équipe va l'étudier attentivement.

    Sans nouvelles de notre part dans un délai de quatre semaines, vous pourrez considérer qu'elle n'a pas été retenue. Vous pouvez suivre son avancement à tout moment dans votre espace candidat.

    Cordialement,
    L'équipe Acquisition de talents

    Ce message est généré automatiquement. Vos données sont conservées deux ans, sauf opposition de votre part.
- kind: rejection
  from: "Hannah Wexcombe <hannah@brindlepath.example.org>"
  subject: "Great to meet you on Tuesday"
  text: |
    Hi Tomas,

    Everyone came out of your presentation buzzing. The onboarding redesign was thoughtful, funny and better researched than some things we have shipped.

    That makes this a hard note to write. We only have one seat, and it has gone to a designer who has already run a team through a rebrand. It really did come down to that.

    Please send me your train receipt so we can pay you back, and do use my name if it opens any doors.

    Warmly,
    Hannah
    Co-founder, Brindlepath
- kind: interview
  from: "Schreinerei Aumüllner <buero@aumuellner.example.org>"
  subject: "AW: Geselle Möbelbau"
  text: |
    Grüß Gott Herr Petrak,

    mein Mann hat sich die Fotos von Ihrem Gesellenstück angeschaut. Von langen Gesprächen hält er nicht viel, er meint, Sie sollen am Montag einfach mal einen Tag mitschaffen. Wir fangen um sieben an. Sicherheitsschuhe bitte mitbringen, Brotzeit gibt es von uns.

    Geht das bei Ihnen?

    Resi Aumüllner
    Schreinerei Aumüllner, seit 1952

    > Sehr geehrte Familie Aumüllner,
    > anbei meine Bewerbung auf Ihre Anzeige im Wochenblatt.
    > Ich könnte ab Mai anfangen.
- kind: other
  from: "Emploirama <alertes@emploirama.example.org>"
  subject: "Ces entreprises pourraient vouloir vous rencontrer"
  text: |
    Bonjour Karim,

    Sept nouvelles offres correspondent à votre alerte « technicien de maintenance, Lyon » :

    - Électromécanicien H/F, Rhodalis, CDI, Vénissieux
    - Technicien itinérant H/F, Frigorel, CDI, Bron
    - Agent de maintenance H/F, Plastiver, intérim, Meyzieu

    Les candidats qui postulent dans les 48 heures décrochent deux fois plus d'entretiens. Consultez toutes les annonces depuis votre compte.

    À bientôt,
    L'équipe Emploirama

    Vous recevez ce message car vous avez créé une alerte. Modifier la fréquence | Se désabonner
- kind: confirmation
  from: "Norlake Energy Careers <hr-norlake@taleo.example.org>"
  subject: "Submission received: Process Safety Analyst - 2400187"
  text: |
    Dear Ms Okonde,

    Your online submission for the position of Process Safety Analyst has been completed successfully. A member of our staffing team will compare your qualifications with the requirements of the requisition and contact you should there be a match.

    Unfortunately, the volume of applications means we cannot answer individual status enquiries. You may view your submission under My Jobpage.

    Sincerely,
    Human Resources
    Norlake Energy

    Replies to this message are undeliverable. Norlake Energy is an equal opportunity employer.
- kind: rejection
  from: "Dekanat Geowissenschaften <dekanat-geo@uni-ellerstadt.example.org>"
  subject: "Stellenbesetzungsverfahren 112/25"
  text: |
    Sehr geehrte Frau Dr. Lindqvister,

    das Auswahlverfahren für die Stelle einer wissenschaftlichen Mitarbeiterin am Lehrstuhl für Hydrogeologie ist abgeschlossen. Es ist beabsichtigt, die Stelle nach Ablauf von zwei Wochen mit einem Mitbewerber zu besetzen, der dem Anforderungsprofil im Bereich numerischer Modellierung in höherem Maße entspricht.

    Ihre Unterlagen werden nach den datenschutzrechtlichen Vorgaben vernichtet. Wir danken Ihnen für Ihr Interesse an unserer Fakultät.

    Mit freundlichen Grüßen
    im Auftrag
    Gernot Wallbaum
    Universität Ellerstadt, Dekanatsverwaltung
- kind: interview
  from: "Direction des soins <dsoins@ch-montaubrel.example.org>"
  subject: "Convocation - poste IDE en cardiologie"
  text: |
    Madame,

    À la suite de votre candidature, vous êtes invitée à vous présenter le jeudi 22 mai à 14 h 15 au secrétariat de la direction des soins, pavillon Laennec, deuxième étage. L'entretien avec la cadre supérieure sera suivi d'une visite de l'unité.

    Veuillez apporter votre diplôme d'État ainsi que vos trois dernières évaluations. En cas d'empêchement, merci de nous prévenir 48 heures à l'avance.

    Salutations distinguées,
    Nadège Pouliquet
    Centre hospitalier de Montaubrel

    Ce courriel peut contenir des informations confidentielles.
- kind: other
  from: "Aldermoor Bank <cards@aldermoor.example.org>"
  subject: "An update on your application"
  text: |
    Dear Mr Halloran,

    Thank you for your recent application. After careful consideration, we are unable to offer you an Aldermoor Everyday credit card at this time. Our decision was based on the income details you supplied and information held by credit reference agencies.

    You have the right to ask for a manual review within 30 days. We suggest waiting six months before applying again, as repeated searches can affect your score.

    Yours sincerely,
    New Accounts Team

    We will never ask for your PIN by email.
- kind: confirmation
  from: "Landkreis Obertann <personal@lk-obertann.example.org>"
  subject: "Zwischennachricht zu Ihrer Bewerbung"
  text: |
    Sehr geehrter Herr Wittkamp,

    leider müssen wir Ihnen mitteilen, dass sich das Auswahlverfahren für die Sachbearbeitung Wohngeld verzögert. Grund ist die noch ausstehende Beteiligung des Personalrats. Ihre Bewerbung wird selbstverständlich weiterhin berücksichtigt; eine Vorauswahl wurde bislang nicht getroffen.

    Wir kommen voraussichtlich Mitte November unaufgefordert auf Sie zu und bitten bis dahin um Geduld.

    Mit freundlichen Grüßen
    Im Auftrag
    Silke Rautenbach
    Fachdienst Personal

    Informationen nach Art. 13 DSGVO finden Sie auf unserer Internetseite.
- kind: rejection
  from: "Théo de Pixalune <theo@pixalune.example.org>"
  subject: "Des nouvelles, enfin"
  text: |
    Salut Camille,

    Pardon pour ce long silence. On a beaucoup discuté de ton test avec l'équipe, et l'aventure va s'arrêter ici pour cette fois. Ton code est propre, mais il nous faut quelqu'un qui puisse porter seul l'infrastructure dès le premier mois, et on ne saurait pas t'accompagner correctement.

    Si tu veux un retour détaillé, je peux t'envoyer nos notes de relecture. Merci pour ton énergie et bonne route !

    Théo
    CTO, Pixalune
    Nantes et télétravail
- kind: interview
  from: "Gareth Pellowe <gareth@stonemere-search.example.org>"
  subject: "Bad news and good news"
  text: |
    Hi Joanne,

    Unfortunately the Finance Director is stuck in Dublin, so tomorrow's interview for the Management Accountant job can't go ahead. Sorry for the short notice.

    The good news is that she is very keen not to lose you and has offered Friday at 8:30 or Monday at 4pm instead, both at the Leeds office. Which shall I book? Same format as before, no need to prepare anything extra.

    Cheers,
    Gareth Pellowe
    Senior Consultant

    Stonemere Search acts as an employment agency for permanent recruitment.
- kind: other
  from: "Zahnarztpraxis Dr. Kellerhoff <termine@kellerhoff.example.org>"
  subject: "Terminbestätigung für Dienstag, 9:20 Uhr"
  text: |
    Guten Tag Frau Brandhorst,

    hiermit bestätigen wir Ihren Termin am Dienstag, 18. Februar, um 9:20 Uhr zur Kontrolle und professionellen Zahnreinigung. Planen Sie bitte etwa eine Stunde ein und denken Sie an Versichertenkarte und Bonusheft.

    Falls Sie verhindert sind, sagen Sie bitte spätestens 24 Stunden vorher ab, da wir sonst ein Ausfallhonorar berechnen müssen. Der Aufzug ist derzeit leider außer Betrieb.

    Wir freuen uns auf Sie.
    Ihr Praxisteam Dr. Kellerhoff
    Am Mühlgraben 4
- kind: confirmation
  from: "Fromagerie Duvernois <contact@duvernois.example.org>"
  subject: "Re: Candidature aide-fromager"
  text: |
    Bonjour Monsieur,

    Votre CV est bien arrivé, je l'ai imprimé et posé sur le bureau de mon frère, qui s'occupe des embauches. Il est à l'alpage jusqu'à la fin du mois et ne regardera les candidatures qu'en redescendant. Ne vous inquiétez donc pas si vous n'avez rien de nous d'ici là.

    Bonne journée,
    Sylvie Duvernois
    Fromagerie Duvernois, affineurs de père en fils

    > Madame, Monsieur, je vous adresse ma candidature
    > pour le poste affiché à la coopérative.
- kind: rejection
  from: "Calderon Vale Talent <calderonvale@myworkday.example.org>"
  subject: "Thank you for applying"
  text: |
    Dear Wei,

    We received your application for Supply Planner (JR-77310) and appreciate the time you invested in it. We know there are many companies you could have chosen.

    After reviewing your background against the needs of the position, we have elected to move forward with other candidates. New roles are posted daily, and we encourage you to set up a job alert in Candidate Home.

    Regards,
    Global Talent Acquisition
    Calderon Vale Foods

    This email was sent from an unmonitored mailbox.
- kind: interview
  from: "Nordhavel Versicherung <karriere@softgarden.nordhavel.example.org>"
  subject: "Der nächste Schritt: Ihr Online-Assessment"
  text: |
    Guten Tag Frau Yilmazer,

    Ihre Bewerbung für unser Traineeprogramm hat uns gefallen. Als Nächstes bitten wir Sie, an unserem Online-Assessment teilzunehmen. Es umfasst Aufgaben zum logischen Denken sowie einen Fragebogen zum Arbeitsstil und dauert ungefähr 70 Minuten.

    Ihr Zugang ist bis zum 12. April gültig:
    https://test.nordhavel.example.org/t/55ka

    Benötigen Sie einen Nachteilsausgleich, melden Sie sich gern vorab.

    Viel Erfolg wünscht
    Malte Osterkorn
    Nachwuchsprogramme

    Nordhavel Versicherung AG, Vorstand: Inga Rehwald (Vorsitz)
    Versendet über softgarden
- kind: other
  from: "Scolarité Master <masters@univ-clairval.example.org>"
  subject: "Décision concernant votre candidature"
  text: |
    Madame,

    La commission pédagogique a examiné votre candidature à l'admission en première année du master Psychologie du développement. Nous sommes au regret de vous informer qu'elle n'a pas été retenue, la capacité d'accueil de la formation étant atteinte.

    Vous pouvez demander la communication des motifs dans un délai d'un mois. Cette décision peut faire l'objet d'un recours gracieux ou contentieux dans les deux mois suivant sa notification.

    Cordialement,
    Le service de la scolarité
    Université de Clairval
- kind: confirmation
  from: "Quillstone <no-reply@greenhouse.quillstone.example.org>"
  subject: "What happens next at Quillstone"
  text: |
    Hi Dana,

    Your application for Content Strategist is in! For reference, here is how hiring generally works with us:

    1. A recruiter reads your materials (you are here).
    2. Selected candidates are invited to a phone screen.
    3. Finalists complete a paid exercise and meet the team.

    We aim to finish step one within two weeks and you will hear from us either way.

    The Quillstone People Team

    Beware of recruitment scams: we never ask candidates to buy equipment.
- kind: rejection
  from: "Bäckerei Vosskühler <info@vosskuehler.example.org>"
  subject: "Re: Verkauf Teilzeit"
  text: |
    Liebe Frau Marinescu,

    danke, dass Sie am Samstag zum Probearbeiten da waren, die Kundschaft mochte Sie. Nun hat sich gestern unsere frühere Verkäuferin gemeldet, dass sie doch aus der Elternzeit zurückkommt. Für zwei reicht die Arbeit in der Filiale nicht, so ehrlich muss ich sein. Es wird also nichts mit uns.

    Den Lohn für die fünf Stunden können Sie jederzeit im Laden abholen.

    Alles Gute für Sie
    Heinz Vosskühler
    Bäckermeister
- kind: interview
  from: "Lucie Armandel <lucie@cabinet-sevrane.example.org>"
  subject: "Dix minutes demain ?"
  text: |
    Bonjour Monsieur Diakhaté,

    J'ai essayé de vous joindre ce matin, sans succès. Vous avez répondu à notre annonce de responsable d'exploitation et j'aimerais faire un premier point sur votre mobilité, votre préavis et vos prétentions avant de présenter les profils à mon client.

    Puis-je vous rappeler demain vers 12 h 30, ou plutôt après 18 h ?

    Bien à vous,
    Lucie Armandel
    Consultante transport et logistique
    Cabinet Sévrane, SAS au capital de 20 000 euros
- kind: other
  from: "Rosalind Teague <rosalind@harbourwave-radio.example.org>"
  subject: "Interview on Thursday?"
  text: |
    Hello Owen,

    Your neighbour passed on your address. I produce the breakfast programme on Harbourwave and we are doing a piece about the campaign to save the lido. Would you be available for a short interview on Thursday, around 7:40? We can do it by phone or you could come into the studio.

    It would be five minutes at most, mainly about why you started the petition.

    Many thanks,
    Rosalind Teague
    Producer, Harbourwave Community Radio
- kind: confirmation
  from: "Klinikum Sankt Verena <bewerbung@klinikum-verena.example.org>"
  subject: "Ihre Bewerbung als MTR - fehlende Unterlagen"
  text: |
    Sehr geehrte Frau Nowaczek,

    wir bestätigen den Eingang Ihrer Bewerbung für unser Institut für Radiologie. Leider ließ sich die Datei mit Ihrer Berufsurkunde nicht öffnen. Würden Sie uns diese bitte noch einmal als PDF senden?

    Die übrigen Unterlagen haben wir bereits an die leitende MTR weitergegeben. Nach Ende der Bewerbungsfrist am 30. Juni informieren wir Sie über den weiteren Verlauf.

    Freundliche Grüße
    Carola Eschweiger
    Personalabteilung

    Klinikum Sankt Verena gGmbH, Akademisches Lehrkrankenhaus
- kind: rejection
  from: "Banque Solvarine <recrutement@taleo.solvarine.example.org>"
  subject: "Conseiller clientèle H/F - réf. 250044"
  text: |
    Bonjour Monsieur Lemarchal,

    Nous avons étudié avec soin le dossier que vous nous avez transmis. D'autres profils se sont révélés plus proches des attentes de l'agence, et nous poursuivons donc le processus avec eux.

    Sauf avis contraire de votre part, nous conserverons votre CV dans notre vivier et ne manquerons pas de vous proposer un entretien si une autre opportunité se présentait.

    Sincères salutations,
    Le pôle Recrutement

    Banque Solvarine, société anonyme coopérative. Merci de ne pas répondre à cet envoi.
- kind: interview
  from: "HR Operations <recruitment@uni-westharrow.example.org>"
  subject: "Lecturer in Medieval History (HUM-0932)"
  text: |
    Dear Dr Castellane,

    I am pleased to tell you that you have been shortlisted. The selection day is on 11 June and will consist of a twenty-minute teaching presentation to staff and students, followed by a panel chaired by the Dean at 2.15pm.

    Please confirm attendance by Friday and bring evidence of your right to work. Standard-class travel and one night's accommodation will be reimbursed.

    Yours sincerely,
    Imogen Thackwell
    HR Adviser

    The University of Westharrow is an exempt charity.
- kind: other
  from: "Stellenhafen <service@stellenhafen.example.org>"
  subject: "Ihre Bewerbung ist noch nicht abgeschickt"
  text: |
    Hallo Herr Grunewaldt,

    Sie haben gestern begonnen, das Formular für die Anzeige „Disponent Nahverkehr“ auszufüllen, es aber nicht abgesendet. Der Arbeitgeber kann Ihre Angaben deshalb noch nicht sehen.

    Wir speichern Ihren Entwurf sieben Tage lang. Es fehlen nur noch der Lebenslauf und Ihr frühester Eintrittstermin. Jetzt fortsetzen: https://stellenhafen.example.org/entwuerfe

    Viel Erfolg bei der Suche
    Ihr Stellenhafen-Team

    Sie möchten keine Erinnerungen mehr erhalten? Ändern Sie Ihre Einstellungen im Konto.
    Stellenhafen GmbH, Hamburg
- kind: confirmation
  from: "Ressources humaines <emplois@canton-valdrome.example.org>"
  subject: "Votre postulation - juriste à 80 %"
  text: |
    Madame,

    Votre dossier de postulation nous est bien parvenu et nous vous en remercions. Il sera examiné par le Service de l'aménagement du territoire à l'échéance du délai de mise au concours, fixé au 15 août.

    Compte tenu de la période estivale, cette étape pourra prendre quelques semaines. Nous vous saurions gré de nous signaler tout changement de coordonnées.

    Veuillez recevoir, Madame, nos salutations les meilleures.

    Blaise Rochaix
    Office du personnel de l'État
- kind: rejection
  from: "Recruitment Team <jobs@eastmarsh-trust.example.org>"
  subject: "Interview shortlisting: Band 5 Physiotherapist"
  text: |
    Dear Mr Fairbrass,

    Shortlisting for the above post has now taken place and interviews are being held on 4 March. On this occasion your name is not among those the panel has chosen to see.

    Applications were scored anonymously against the person specification. We cannot offer individual feedback at this stage, but hope you will not be discouraged from applying to the Trust again.

    Yours sincerely,
    Resourcing Services
    Eastmarsh Hospitals Trust

    If you are not the intended recipient, please delete this message.
- kind: interview
  from: "Fenja Rottgardt <fenja@kornblick.example.org>"
  subject: "Kaffee?"
  text: |
    Hi Mats,

    dein Anschreiben war das erste seit Wochen, bei dem ich laut gelacht habe. Jetzt will ich wissen, wer dahintersteckt. Magst du Mittwoch gegen vier bei uns im Hinterhof vorbeikommen? Mein Mitgründer Ole ist auch da, dann reden wir zu dritt über die Marketingstelle, über Geld und darüber, was du so vorhast.

    Kein Anzug, keine Folien. Die Klingel ist kaputt, also einfach klopfen.

    Bis hoffentlich dann
    Fenja

    Kornblick UG (haftungsbeschränkt), Kiel
- kind: other
  from: "Garage Pellerand <atelier@pellerand.example.org>"
  subject: "Confirmation de votre entretien du 9 avril"
  text: |
    Bonjour Madame Roussillac,

    Nous vous confirmons votre rendez-vous du mercredi 9 avril à 8 h 30 pour l'entretien des 90 000 km. Sont prévus la vidange, le remplacement des filtres et le contrôle des freins, pour un montant estimé à 289 euros.

    Merci d'apporter la carte grise et le carnet. Un véhicule de courtoisie vous attendra à l'accueil.

    Cordialement,
    Yannick, chef d'atelier
    Garage Pellerand, ouvert du lundi au samedi midi
- kind: confirmation
  from: "Elliot Marchbank <elliot@verdantloop.example.org>"
  subject: "Re: Any news?"
  text: |
    Hi Sunita,

    No, we haven't forgotten you, and no, silence doesn't mean no. Our head of operations has been off with flu and I don't want to decide without her. Your application is still in the pile we're actively considering. I expect to have something more useful to say by the end of next week.

    Elliot
    Verdant Loop

    > Hello Elliot, I applied for the Operations Associate role
    > three weeks ago and wondered whether it had been filled.
- kind: rejection
  from: "Tervia Software <tervia-jobs@m.personio.example.org>"
  subject: "Update zu deiner Bewerbung"
  text: |
    Hallo Leonie,

    wir haben unsere Planung für das kommende Jahr überarbeitet und dabei entschieden, die Position Product Owner vorerst gar nicht zu besetzen. Damit enden auch alle laufenden Bewerbungsprozesse, deiner eingeschlossen.

    Das hat nichts mit deinem Profil zu tun, und es tut uns leid um die Zeit, die du investiert hast. Wenn du magst, nehmen wir dich in unseren Talentpool auf.

    Viele Grüße
    Samira Holtkötter
    People & Culture

    Tervia Software GmbH, Karlsruhe
- kind: interview
  from: "Brasserie des Tanneurs <chef@tanneurs.example.org>"
  subject: "Re: commis de cuisine"
  text: |
    Bonjour Mathis,

    Un CV ne me dit pas comment quelqu'un tient un couteau. Venez donc faire le service de vendredi midi avec nous : arrivée à 9 h par la porte de la cour, avec votre veste et vos chaussures. L'essai est payé, et on discute du poste après le coup de feu.

    Répondez-moi avant mercredi soir pour que je m'organise.

    Gilles Barthoux
    Chef de cuisine, Brasserie des Tanneurs

    Envoyé depuis mon téléphone
- kind: other
  from: "Passport Service <updates@passports.example.org>"
  subject: "We have received your application"
  text: |
    Dear Amelia Northcote,

    We have received your application and supporting documents. Your reference is PX 448 201 937.

    Your photo and old passport will now be checked. Most renewals are completed within three weeks, although it can take longer if we need to invite you to an identity interview. Do not book travel until your new passport has arrived.

    You can track progress online using your reference and date of birth.

    Customer Services

    This is an automated message. Please do not reply.
- kind: confirmation
  from: "Reinholt Logistik <noreply@softgarden.reinholt.example.org>"
  subject: "Eingangsbestätigung: Fachkraft für Lagerlogistik"
  text: |
    Guten Tag Herr Abazi,

    vielen Dank für Ihre Bewerbung am Standort Kassel. Wir prüfen Ihre Unterlagen gemeinsam mit der Lagerleitung und melden uns so schnell wie möglich. Den aktuellen Stand sehen Sie jederzeit in Ihrem Bewerberkonto.

    Wie zufrieden waren Sie mit unserem Online-Formular? Über eine kurze Bewertung freuen wir uns; sie hat keinen Einfluss auf die Auswahl.

    Freundliche Grüße
    Ihr Personalteam

    Reinholt Logistik GmbH & Co. KG
    Wir arbeiten ausschließlich auf Grundlage der ADSp.
- kind: rejection
  from: "Pr Hélène Vasquier <h.vasquier@institut-brevane.example.org>"
  subject: "Classement du comité - ingénieur de recherche"
  text: |
    Cher Monsieur,

    Le comité s'est réuni hier à l'issue des auditions. Il a salué la clarté de votre exposé et vous a classé deuxième sur quatorze. La candidate classée première ayant accepté le poste ce matin, le recrutement est désormais clos.

    Je sais combien cette place est ingrate. Vos travaux en microscopie méritent un laboratoire, et je ne doute pas que vous le trouverez.

    Bien sincèrement,
    Hélène Vasquier
    Directrice d'unité, Institut Brévane
- kind: interview
  from: "Ashgrove Mutual <ashgrove@myworkday.example.org>"
  subject: "Action required: a task is waiting in Candidate Home"
  text: |
    Hello Kieran,

    A new task has been assigned to you in connection with requisition R-5512, Claims Handler.

    Task: Self-schedule interview
    Format: Video, 45 minutes
    With: Moira Dunleavy, Team Manager
    Complete by: 19 September

    Sign in to Candidate Home and choose one of the times displayed. Slots are allocated in the order they are booked, and a calendar invitation will follow.

    Thank you,
    Ashgrove Mutual Recruiting

    This notification was generated by Workday. Please do not reply.
- kind: other
  from: "Gesundkasse Mitte <leistungen@gesundkasse.example.org>"
  subject: "Ihr Antrag vom 2. Mai"
  text: |
    Sehr geehrter Herr Falkenroth,

    wir haben Ihre Unterlagen sorgfältig geprüft. Leider können wir Ihnen keine positive Nachricht geben: Die Kosten für die osteopathische Behandlung dürfen wir nicht übernehmen, da vor Beginn keine ärztliche Verordnung vorlag.

    Gegen diesen Bescheid können Sie innerhalb eines Monats schriftlich Widerspruch einlegen. Gern beraten wir Sie telefonisch zu anderen Angeboten für Ihren Rücken.

    Wir wünschen Ihnen alles Gute.
    Dorit Haselmann
    Kundenservice Leistungen

    Gesundkasse Mitte, Körperschaft des öffentlichen Rechts
- kind: rejection
  from: "Agence Tempora Lille <lille@tempora-interim.example.org>"
  subject: "Retour client - mission cariste"
  text: |
    Bonjour Monsieur Wattrelin,

    J'ai eu le responsable de l'entrepôt au téléphone. Il a finalement pris un intérimaire qui connaissait déjà le site, votre candidature n'ira donc pas plus loin sur cette mission.

    Vous restez bien entendu inscrit chez nous. Pensez à nous transmettre votre nouveau CACES dès que vous l'aurez, cela élargira les possibilités.

    Bonne fin de journée,
    Sabrina Delcroy
    Chargée d'affaires

    Tempora, entreprise de travail temporaire. Garantie financière consultable en agence.
- kind: interview
  from: "Office <office@larchfield-primary.example.org>"
  subject: "Teaching Assistant - arrangements for Wednesday"
  text: |
    Dear Mrs Banerji,

    Mrs Colworth has read your application and would like you to come into school on Wednesday at 9.15. You will be asked to read a story of your choice with six Year 2 children and then talk with her and a governor for about half an hour.

    Please bring photo identification and your certificates. We will approach your referees beforehand, in line with safer recruitment practice.

    Kind regards,
    Pauline Eastoe
    School Business Manager, Larchfield Primary
- kind: other
  from: "Tante Gisela <gisela.r@postfach.example.org>"
  subject: "Leider eine Absage"
  text: |
    Liebe Nora,

    ich habe lange hin und her überlegt, aber ich muss Dir für Deinen Geburtstag absagen. Das Knie macht die lange Zugfahrt einfach nicht mit. Sei mir nicht böse, das Päckchen ist schon unterwegs.

    Deine Mutter erzählte, Du schreibst fleißig Bewerbungen und hattest sogar ein Vorstellungsgespräch? Ich drücke beide Daumen. Ruf doch am Sonntag mal an und erzähl, nach dem Mittagsschlaf bin ich zu Hause.

    Es umarmt Dich
    Deine Tante Gisela
- kind: rejection
  from: "Château Bellorme <domaine@bellorme.example.org>"
  subject: "Votre lettre"
  text: |
    Chère Madame,

    Nous avons été touchés par votre lettre et par ce que vous dites de nos vins. Hélas, après le gel d'avril, le domaine n'a pas les moyens d'embaucher, ni au caveau ni au bureau. Je préfère vous le dire tout de suite plutôt que de vous laisser espérer.

    Si vous passez dans la région, la porte vous est ouverte pour une dégustation.

    Avec mes meilleurs sentiments,
    Armand de Bellorme

    L'abus d'alcool est dangereux pour la santé.
- kind: interview
  from: "Kestrel Analytics <assessments@kestrelanalytics.example.org>"
  subject: "Thanks for your application, Femi"
  text: |
    Hi Femi,

    Thank you for applying for the Junior Data Analyst position. We received several hundred applications and sadly cannot take everyone further.

    Yours is one we would like to take further. The next stage is a 60-minute SQL assessment, which you can start at any point before midnight on Sunday: https://assess.kestrelanalytics.example.org/k/771

    You may consult documentation, but please work alone.

    Good luck,
    Bryony Sallis
    Talent Partner

    Kestrel Analytics Ltd, registered in Scotland.
- kind: other
  from: "Stiftung Lernbrücke <stipendien@lernbruecke.example.org>"
  subject: "Ihre Bewerbung ist eingegangen"
  text: |
    Sehr geehrte Frau Achterberg,

    vielen Dank für Ihre Bewerbung um ein Weiterbildungsstipendium. Motivationsschreiben, Lebenslauf und Kostenvoranschlag des Lehrgangs liegen uns vollständig vor.

    Das Kuratorium entscheidet in seiner Sitzung Ende September über die Vergabe der zwanzig Förderplätze. Bitte beachten Sie, dass bereits begonnene Kurse nicht bezuschusst werden können, und sehen Sie bis dahin von Nachfragen ab.

    Mit freundlichen Grüßen
    Konrad Wiesehügel
    Programmbüro

    Stiftung Lernbrücke, rechtsfähige Stiftung bürgerlichen Rechts
- kind: other
  from: "Colivia <suivi@colivia.example.org>"
  subject: "Choisissez un nouveau créneau"
  text: |
    Bonjour Monsieur Aubertel,

    Notre livreur s'est présenté aujourd'hui à 11 h 42 mais n'a malheureusement pas pu vous remettre votre colis. Merci de nous indiquer vos disponibilités pour un second passage : jeudi entre 8 h et 13 h, ou vendredi entre 14 h et 18 h.

    Sans réponse de votre part sous 48 heures, l'envoi sera déposé au relais Tabac de la Gare.

    Le service clients Colivia

    Nous ne demandons jamais de paiement par courriel.
- kind: rejection
  from: "Marlowe Grid <no-reply@greenhouse.marlowegrid.example.org>"
  subject: "Important information about your application to Marlowe Grid"
  text: |
    Hi Anneke,

    Thank you for your interest in the Site Reliability Engineer role. We are only able to employ people who already hold work authorization in the United States, and based on your answers we won't be able to advance your candidacy.

    We hope to open a European entity in the future and would be glad to see your name again when we do.

    All the best with your search,
    Marlowe Grid Recruiting

    You can request deletion of your candidate data at any time.
- kind: interview
  from: "Stadt Lindenau-Ost <personalamt@lindenau-ost.example.org>"
  subject: "Auswahlverfahren Bauaufsicht, Az. 11.2-304"
  text: |
    Sehr geehrter Herr Szabados,

    unter Bezugnahme auf Ihre Bewerbung bitte ich Sie, sich am 7. Juli um 10:45 Uhr im Rathaus, Zimmer 214, einzufinden. Vorgesehen sind eine schriftliche Fallbearbeitung und ein strukturiertes Interview. Die Gleichstellungsbeauftragte sowie ein Mitglied des Personalrats nehmen teil.

    Reisekosten können leider nicht erstattet werden. Bei Nichterscheinen gehe ich davon aus, dass Sie Ihre Bewerbung nicht aufrechterhalten.

    Mit freundlichen Grüßen
    Im Auftrag
    Petra Lohmeyr
    Personal- und Organisationsamt
- kind: other
  from: "Habitat Val d'Orge <attributions@habitat-valdorge.example.org>"
  subject: "Suite donnée à votre candidature"
  text: |
    Madame, Monsieur,

    Votre dossier a été présenté à la commission d'attribution du 12 juin pour un logement de type 3 situé allée des Charmes. La commission a retenu un autre candidat, dont la situation a été jugée prioritaire.

    Votre demande de logement social reste active. N'oubliez pas de la renouveler avant sa date anniversaire et de joindre votre dernier avis d'imposition.

    Veuillez agréer nos salutations distinguées.

    Le service des attributions
    Habitat Val d'Orge, office public
- kind: confirmation
  from: "Borough of Thornsea <recruitment@thornsea.example.org>"
  subject: "Planning Officer PL/228 - acknowledgement"
  text: |
    Dear Mr Quarshie,

    This is to acknowledge your application for the above vacancy, which closes on 23 February. Your personal details and monitoring form will be separated from it before it is passed to the panel.

    As stated in the advert, interviews are provisionally planned for the week of 10 March. Shortlisting has not yet begun. If you have heard nothing by the end of that month, please assume you have been unsuccessful.

    Regards,
    HR Shared Services

    Council emails may be monitored and disclosed under information legislation.
- kind: rejection
  from: "Dr. Veit Ammersbach <ammersbach@ammersbach-partner.example.org>"
  subject: "Unser Mandat: Kaufmännische Leitung"
  text: |
    Lieber Herr Terhorst,

    ich hatte Ihnen versprochen, mich zu melden, sobald die Gesellschafter getagt haben. Das ist gestern geschehen, und die Würfel sind zugunsten einer internen Lösung gefallen. Sie wissen, dass ich es mir anders gewünscht hätte.

    Für Ihre Offenheit in beiden Gesprächen danke ich Ihnen sehr. Ich behalte Sie für vergleichbare Mandate im Blick.

    Mit besten Grüßen
    Veit Ammersbach

    Ammersbach & Partner Personalberatung, Düsseldorf
    Diese Nachricht ist persönlich und vertraulich.
- kind: interview
  from: "Aéroval Recrutement <system@successfactors.aeroval.example.org>"
  subject: "Entretien vidéo différé - Technicien qualité"
  text: |
    Bonjour Monsieur Benhalima,

    Votre profil a été présélectionné. Pour mieux vous connaître, nous vous invitons à enregistrer un entretien vidéo différé : quatre questions s'afficheront et vous disposerez de deux minutes pour répondre à chacune. Un essai est possible avant de commencer.

    Le lien reste valable cinq jours : https://video.aeroval.example.org/e/3318

    Installez-vous au calme et restez naturel.

    L'équipe Recrutement Aéroval

    Les enregistrements ne sont visibles que des recruteurs et sont supprimés après trois mois.
- kind: other
  from: "CareerHarbor <hello@careerharbor.example.org>"
  subject: "You're invited: ace your next interview"
  text: |
    Hi Lucas,

    Tired of reading "we have decided to move forward with other candidates"? Join our free webinar this Thursday at 6pm, where coach Renata Ollivant explains what hiring managers listen for in the first five minutes.

    We will cover salary questions, career gaps and following up without being a nuisance. Places are limited, so reserve yours today. Everyone who registers gets the recording.

    See you there,
    The CareerHarbor Team

    You subscribed to career tips. Unsubscribe | Privacy | Help
- kind: confirmation
  from: "Gärtnerei Blomenkamp <post@blomenkamp.example.org>"
  subject: "AW: Bewerbung Staudengärtnerin"
  text: |
    Hallo Frau Ziegelmeier,

    nur ganz kurz zwischen zwei Lieferungen: Ihre Mappe ist da und auch vollständig. Bei uns ist gerade Hochsaison, vor den Eisheiligen kommt hier niemand zum Lesen. Danach setze ich mich mit meiner Tochter hin und wir gehen alle Bewerbungen in Ruhe durch. Sie hören dann auf jeden Fall von uns.

    Viele Grüße aus dem Gewächshaus
    Antje Blomenkamp

    Gärtnerei Blomenkamp GbR
    Montag bis Samstag 8 bis 18 Uhr
- kind: rejection
  from: "Lysandre Cosmétiques <lysandre@myworkday.example.org>"
  subject: "Merci pour votre intérêt, Salomé"
  text: |
    Bonjour Salomé,

    Vous avez postulé à notre offre d'alternance Assistant chef de produit et nous vous remercions de votre confiance. Cette offre est à présent pourvue et votre candidature a été clôturée.

    De nouveaux contrats sont publiés chaque semaine jusqu'en juillet. Nous vous invitons à consulter notre site carrières et à tenir votre profil à jour.

    Belle continuation,
    L'équipe Relations écoles

    Conformément au RGPD, vous disposez d'un droit d'accès, de rectification et d'effacement de vos données.
- kind: interview
  from: "Derek Hollins <derek@hollinsandsons.example.org>"
  subject: "RE: Driver vacancy"
  text: |
    Morning Pawel,

    Got your CV. Can you get down to the yard Saturday about nine? I'll have a look at your licence and tacho card, then our Steve will take you round the ring road in the 18 tonner to see how you get on. Cup of tea and a natter about hours after that.

    Use the second gate, the first one is locked at weekends.

    Derek
    Hollins & Sons Haulage

    All goods are carried subject to our conditions of carriage.
- kind: other
  from: "WG Lerchenstraße <lerchen-wg@postfach.example.org>"
  subject: "Deine Bewerbung bei uns"
  text: |
    Hey Paul,

    danke, dass du am Sonntag da warst, wir fanden das Gespräch mit dir echt nett. Wir haben gestern lange in der Küche gesessen und uns am Ende für jemand anderen entschieden. Sie kann das Zimmer schon zum Ersten übernehmen und kauft auch Hannas Schrank ab.

    Bei uns im Haus wird im Herbst wohl noch was frei, wir sagen dir dann Bescheid. Viel Glück bei der Suche!

    Mira, Jost und Kalle
- kind: confirmation
  from: "Nuvéo <nuveo-jobs@m.personio.example.org>"
  subject: "Bien arrivée !"
  text: |
    Hello Bastien,

    Ta candidature pour le poste de Business Developer vient d'atterrir chez nous, merci ! Ici, pas de robot qui trie les CV : c'est Anaïs qui lit tout, généralement le vendredi, avec un grand thé.

    Compte une quinzaine de jours pour avoir une réponse, qu'elle soit positive ou négative. En attendant, tu peux découvrir les coulisses de l'équipe sur notre blog.

    À très vite,
    La team Nuvéo

    Nuvéo SAS, Bordeaux. Gérer mes données personnelles.
- kind: rejection
  from: "Graduate Recruitment <graduates@taleo.penhallow.example.org>"
  subject: "Your online assessment results"
  text: |
    Dear Harriet,

    Thank you for completing the numerical and situational assessments for our Audit Graduate Programme. Your personal feedback report is attached.

    While you showed real strength in working with others, your overall score fell below the benchmark for this intake, so your journey with us ends here for this year. You are welcome to reapply when the next cycle opens in September.

    Best wishes,
    Early Careers Team

    Penhallow LLP is a limited liability partnership registered in England and Wales.
- kind: interview
  from: "Pflegedirektion <pflege@marienhoehe.example.org>"
  subject: "Hospitation auf Station 3B"
  text: |
    Liebe Frau Kovalenka,

    danke für das freundliche Telefonat zu Ihrer Bewerbung. Wie besprochen können Sie am 19. August im Frühdienst hospitieren, damit Sie und das Team einander erleben, bevor wir über einen Vertrag sprechen. Stationsleiter Herr Brückl holt Sie um 6:15 Uhr an der Pforte ab.

    Kleidung stellen wir. Bitte bringen Sie die unterschriebene Schweigepflichterklärung und Ihren Masernnachweis mit.

    Herzliche Grüße
    Annegret Sollfrank
    Pflegedirektorin

    Krankenhaus Marienhöhe gGmbH, zertifiziert als familienfreundlicher Arbeitgeber
- kind: other
  from: "Agence emploi Belleroche <conseiller@service-emploi.example.org>"
  subject: "Convocation à un entretien"
  text: |
    Monsieur,

    Dans le cadre de votre accompagnement, je vous attends le lundi 3 novembre à 9 h 30 à l'agence de Belleroche pour notre entretien de suivi trimestriel. Nous ferons le point sur vos recherches et sur vos besoins de formation.

    Apportez votre CV et la liste de vos candidatures récentes. Ce rendez-vous est obligatoire ; une absence non justifiée peut entraîner la suspension de votre allocation.

    Cordialement,
    Fabrice Monteillet
    Votre conseiller référent
- kind: confirmation
  from: "Dravenport Instruments <system@successfactors.dravenport.example.org>"
  subject: "Your application status has changed"
  text: |
    Dear Mateo Irigaray,

    The status of your application for Field Service Engineer (ID 61920) has changed from "New" to "Hiring Manager Review".

    No action is needed on your part. This step usually takes ten to fifteen business days, and we will write again once a decision about next steps has been made. You can update your contact details or withdraw through the career portal.

    Kind regards,
    Talent Acquisition
    Dravenport Instruments

    This message and any attachments are confidential.
- kind: rejection
  from: "Alpenrain Bahnen AG <hr@alpenrain.example.org>"
  subject: "Ihr Dossier"
  text: |
    Grüezi Frau Caduffi

    Besten Dank für Ihr Interesse an der Stelle als Sachbearbeiterin Finanzen 80 %. Wir durften zahlreiche sehr gute Dossiers prüfen, und oft gaben Nuancen den Ausschlag. Für die engere Wahl hat es Ihnen diesmal knapp nicht gereicht.

    Wir bedauern, Ihnen keinen besseren Bescheid geben zu können, und sind überzeugt, dass Sie bald eine passende Herausforderung finden. Ihre elektronischen Unterlagen löschen wir.

    Freundliche Grüsse
    Reto Zumbrunner
    Leiter Personal, Alpenrain Bahnen AG
- kind: interview
  from: "Agenda Kaliméo <agenda@kalimeo.example.org>"
  subject: "Invitation : Jeanne Orsatti / Kaliméo - jeu. 5 juin 11:00"
  text: |
    Vous avez été invitée à l'événement suivant.

    Objet : deuxième tour, poste UX Researcher
    Date : jeudi 5 juin, de 11 h à 12 h (Paris)
    Lieu : https://visio.kalimeo.example.org/ux-orsatti
    Participants : Romain Delestre, Awa Sissokho

    Note de l'organisateur : Bonjour Jeanne, comme convenu, voici le créneau avec notre équipe produit. Prévoyez de présenter une étude dont vous êtes fière. À jeudi ! Clara

    Participerez-vous ? Oui | Non | Peut-être
- kind: other
  from: "The Saltmarsh Review <editors@saltmarshreview.example.org>"
  subject: "Your submission"
  text: |
    Dear Ines Calloway,

    Thank you for letting us read "The Ferryman's Daughter". We received over nine hundred stories this period and, although yours reached our final discussion, we have decided it is not the right fit for the spring issue.

    Please don't take this as a judgement on your writing. We wish you every success placing it elsewhere and hope you will try us again when submissions reopen in October.

    Sincerely,
    Tobias Renwicke
    Fiction Editor, The Saltmarsh Review
- kind: confirmation
  from: "Berufungsmanagement <berufungen@hs-weidental.example.org>"
  subject: "W2-Professur Wirtschaftsinformatik - Stand des Verfahrens"
  text: |
    Sehr geehrter Herr Dr. Mahlstedt,

    auf Ihre Nachfrage teile ich Ihnen mit, dass die Berufungskommission ihre Sichtung noch nicht beendet hat. Ihre Bewerbung befindet sich unverändert im Verfahren. Über Einladungen zu Probevorträgen wird frühestens nach der vorlesungsfreien Zeit beraten.

    Zwischenzeitlich erschienene Publikationen können Sie gern nachreichen. Weitergehende Auskünfte darf ich aus Gründen der Vertraulichkeit nicht erteilen.

    Mit freundlichen Grüßen
    Dr. Almut Riesenbeck
    Referentin für Berufungsangelegenheiten
    Hochschule Weidental
- kind: rejection
  from: "Clinique des Aulnes <rh@clinique-aulnes.example.org>"
  subject: "RE: Relance suite à notre entretien"
  text: |
    Bonjour Madame Tessandier,

    Vous auriez dû recevoir un message il y a quinze jours, je vous prie de nous en excuser. Notre nouvelle secrétaire médicale a pris ses fonctions lundi. Le choix s'est fait sur la maîtrise de notre logiciel.

    Je vous souhaite de trouver très vite.

    Cordialement,
    Véronique Halbert
    Clinique des Aulnes

    > Bonjour, je me permets de revenir vers vous après notre
    > entretien du 6 mars. Je reste très motivée par le poste
    > et disponible pour un second rendez-vous.
- kind: interview
  from: "Solenne Hartigan <solenne@northquay.example.org>"
  subject: "A different idea"
  text: |
    Hi Rob,

    The Senior Account Manager position you applied for was filled just before your CV reached me. However, we are about to open a Partnerships Lead role that looks even closer to what you've been doing, and our commercial director would like to interview you for it before we advertise.

    Could you manage Tuesday at 2 or Wednesday at 10? The draft job description is attached.

    Best regards,
    Solenne Hartigan
    Head of People

    North Quay Media Ltd, Bristol
- kind: other
  from: "Jobkompass <konto@jobkompass.example.org>"
  subject: "Drei Unternehmen haben Ihr Profil angesehen"
  text: |
    Guten Morgen Frau Eberlein,

    Ihr Profil kommt an: In dieser Woche wurde es dreimal von Personalverantwortlichen aufgerufen und erschien in 41 Suchergebnissen. Mit Jobkompass Plus sehen Sie, wer sich für Sie interessiert.

    Unser Tipp: Ergänzen Sie Sprachkenntnisse und Gehaltswunsch. Vollständige Profile erhalten deutlich häufiger eine Einladung zum Vorstellungsgespräch.

    Jetzt 30 Tage kostenlos testen, danach 9,90 Euro monatlich.

    Ihr Jobkompass-Team

    Wochenbericht abbestellen | Impressum | Datenschutz
    Jobkompass Media GmbH, Köln
- kind: confirmation
  from: "Métropole de Sarlanne <recrutement@sarlanne-metropole.example.org>"
  subject: "Accusé d'enregistrement n° 2025-1187"
  text: |
    Monsieur,

    Votre candidature à l'emploi de technicien voirie a été enregistrée le 17 janvier sous le numéro cité en objet. Elle est transmise à la direction de l'espace public pour instruction.

    Si vous êtes fonctionnaire titulaire, merci de déposer votre dernier arrêté de situation administrative sur le portail. Le présent accusé ne préjuge en rien de la suite qui sera donnée.

    Nous vous prions de croire à nos sentiments les meilleurs.

    Service emploi et mobilité
    Métropole de Sarlanne
- kind: rejection
  from: "Margaret Oduya <margaret@riverbank-trust.example.org>"
  subject: "Fundraising Officer"
  text: |
    Dear Colin,

    I tried to ring this afternoon because I dislike doing this by email. The trustees met last night and have appointed someone else. You spoke about the river with more feeling than anyone we saw, but they wanted a track record with large grant funders.

    If a conversation about the interview would help, I'm happy to have one. Thank you for caring about our work.

    With best wishes,
    Margaret Oduya
    Director

    Riverbank Trust is a registered charity.
- kind: interview
  from: "Brennholt Chemie <brennholt@myworkday.example.org>"
  subject: "Erinnerung: morgen, 13:00 Uhr"
  text: |
    Guten Tag Herr Nguyen-Bartels,

    wir erinnern Sie an Ihr morgiges Vorstellungsgespräch für die Position Chemielaborant (R-3308). Es beginnt um 13:00 Uhr in Gebäude K12.

    Bitte melden Sie sich zwanzig Minuten früher an Tor 2, da alle Gäste eine kurze Sicherheitsunterweisung erhalten. Für den Laborrundgang ist festes Schuhwerk erforderlich. Sollte etwas dazwischenkommen, können Sie den Termin im Kandidatenportal verschieben.

    Gute Anreise
    Talent Acquisition

    Brennholt Chemie SE. Auf dem Werksgelände gilt Fotografierverbot.
- kind: other
  from: "Refuge des Quatre Pattes <adoptions@quatrepattes.example.org>"
  subject: "Votre candidature a retenu notre attention"
  text: |
    Bonjour Madame Clérisse,

    Nous avons lu votre questionnaire et votre profil semble bien correspondre à Praline, qui a besoin d'un foyer calme. Nous vous proposons un entretien au refuge samedi à 14 h, suivi d'une promenade avec elle. Si le courant passe, une période d'essai de quinze jours pourra commencer.

    Venez si possible avec tous les membres de la famille et un justificatif de domicile.

    Amicalement,
    Josiane, bénévole aux adoptions
    Association loi 1901
- kind: confirmation
  from: "Nisha Corrigall <nisha@bluefinch-staffing.example.org>"
  subject: "Your CV is with the client"
  text: |
    Hi Stephen,

    Just to keep you in the loop: I received your application for the Payroll Supervisor job and sent it across to the client this morning, along with your notice period and salary expectations. They are collecting CVs until Friday and tend to take about a week to go through them.

    Nothing for you to do for now. I'll be in touch as soon as I hear anything.

    Nisha Corrigall
    Bluefinch Staffing

    Our privacy policy explains how we handle candidate information.
- kind: rejection
  from: "Modehaus Terlinde <jobs@softgarden.terlinde.example.org>"
  subject: "Einladung in unseren Talentpool"
  text: |
    Liebe Frau Özkaya,

    wir möchten gern mit Ihnen in Verbindung bleiben und laden Sie herzlich in unseren Talentpool ein! Bei der Filialleitung in Münster ist unsere Wahl zwar auf eine andere Bewerberin gefallen, doch Ihr Werdegang hat Eindruck hinterlassen.

    Wenn wir Ihre Daten weitere zwölf Monate speichern dürfen, bestätigen Sie das bitte im Bewerberportal. Andernfalls werden sie fristgerecht gelöscht.

    Herzliche Grüße
    Wiebke Strothoff
    Personalreferentin

    Modehaus Terlinde GmbH & Co. KG, Sitz Osnabrück
- kind: interview
  from: "Transports Urbains Cévane <selection@tu-cevane.example.org>"
  subject: "Session de sélection conducteurs de bus"
  text: |
    Bonjour Madame Ferreiro,

    Nous vous avons inscrite à la demi-journée de recrutement du 18 septembre, de 8 h 30 à 12 h 30, au dépôt des Glycines. Au programme : présentation du métier, tests d'attention, mise en situation avec un voyageur mécontent et court entretien individuel.

    Munissez-vous de votre permis de conduire et d'un stylo. Sans confirmation de votre part avant le 15, votre place sera proposée à une autre personne.

    Cordialement,
    Cellule recrutement
    Transports Urbains Cévane
- kind: other
  from: "Wyndham Road Allotments <secretary@wyndhamplots.example.org>"
  subject: "Application received"
  text: |
    Dear Mr Lindo,

    Thank you for your application, which the committee noted at its meeting on Monday. There are no vacancies at present, and you are number 23 on the waiting list for a half plot. Going by recent years that means about eighteen months.

    We write each January to check that you are still interested. Meanwhile you would be very welcome at our seed swap on the first Sunday in March.

    Yours,
    Beryl Stannage
    Honorary Secretary
- kind: confirmation
  from: "Personal Hotel Seeblick <personal@seeblick-aurach.example.org>"
  subject: "Automatische Antwort: Bewerbung Rezeption"
  text: |
    Guten Tag,

    herzlichen Dank für Ihre Bewerbung im Hotel Seeblick. Sie ist in unserem Postfach eingelangt und wird nach unserem Betriebsurlaub ab dem 7. Jänner bearbeitet. Ein nochmaliges Zusenden ist nicht notwendig.

    Wir sehen uns alle Unterlagen persönlich an und geben Ihnen danach binnen zwei Wochen Bescheid. Für Zimmeranfragen nutzen Sie bitte unsere Website.

    Mit besten Grüßen aus dem Salzkammergut
    Familie Hinterleithner

    Hotel Seeblick GmbH, Firmenbuchgericht Wels
- kind: rejection
  from: "Bureau des concours <concours@agence-littoral.example.org>"
  subject: "Recrutement de techniciens - résultats d'admissibilité"
  text: |
    Madame,

    Le jury du recrutement externe de techniciens de l'environnement a délibéré le 26 mars. Votre total de 41,5 points étant inférieur au seuil fixé à 46 points, votre nom ne figure pas sur la liste des personnes autorisées à se présenter à l'oral.

    Votre relevé de notes est disponible dans votre espace. Le jury étant souverain, aucune nouvelle correction ne peut être demandée.

    Veuillez agréer, Madame, mes salutations distinguées.

    Le chef du bureau des concours,
    Étienne Garrouste
- kind: interview
  from: "Jonah Albrecht-Tan <jonah@fablewire.example.org>"
  subject: "Your onsite on the 17th"
  text: |
    Hi Mei,

    You're all set for the final round for Staff Engineer. Here's the plan:

    10:00 System design with Arturo
    11:15 Pair programming with Kelsey
    12:15 Lunch (not evaluated, promise)
    1:15 Leadership conversation with our VP

    You'll get a separate link to sign the visitor NDA. Bring your own laptop if you prefer, and tell me about any dietary needs by Monday.

    Looking forward to it,
    Jonah
    Recruiting Coordinator, Fablewire

    Sent via Greenhouse
- kind: other
  from: "Bauverein Eintracht <vermietung@bv-eintracht.example.org>"
  subject: "Sie sind in der engeren Auswahl"
  text: |
    Sehr geehrter Herr Lukasiak,

    Ihre Bewerbung hat uns überzeugt. Wir laden Sie daher zur Besichtigung der Zweizimmerwohnung im Ahornweg 12 und zu einem anschließenden persönlichen Gespräch ein. Termin ist Mittwoch, der 23. April, um 16 Uhr; unser Hauswart erwartet Sie am Eingang.

    Bringen Sie bitte Selbstauskunft und Einkommensnachweise mit. Bei Anmietung sind vier Genossenschaftsanteile zu zeichnen.

    Mit freundlichen Grüßen
    Ilona Perschke
    Vermietung

    Bauverein Eintracht eG, Vorstand: Udo Manthei
- kind: confirmation
  from: "Hydrélia <carrieres@taleo.hydrelia.example.org>"
  subject: "Nous sommes désolés"
  text: |
    Bonjour Monsieur Kouassin,

    À la suite d'un incident technique, certains candidats ont reçu hier un message leur annonçant que leur candidature n'était pas retenue. Merci de ne pas en tenir compte.

    Votre dossier pour le poste d'ingénieur hydraulicien est toujours en cours d'examen et aucune décision n'a été prise. Nous regrettons sincèrement la déception que cet envoi a pu causer et vous tiendrons informé d'ici la fin du mois.

    Cordialement,
    Marion Escudié
    Responsable recrutement, Hydrélia
- kind: rejection
  from: "Tillery's Stores <careers@tillerys.example.org>"
  subject: "Customer Assistant, Kingsmead"
  text: |
    Hi Jordan,

    Thanks for wanting to be part of Tillery's. We've compared the hours you told us you can work with the shifts this store needs to cover, and they don't line up, so we've closed your application.

    If your availability changes you can apply again straight away. Other stores nearby may have different patterns, so it's worth widening your search on our site.

    Take care,
    The Tillery's Hiring Team

    Please don't reply, as this inbox isn't checked.
- kind: interview
  from: "Kanzlei Rehbein Sturm <sekretariat@rehbein-sturm.example.org>"
  subject: "AW: AW: Terminvorschlag"
  text: |
    Sehr geehrte Frau Paulick,

    Donnerstag, 16:30 Uhr, passt bei uns ebenfalls. Ich habe Sie bei Herrn Sturm eingetragen; unsere Bürovorsteherin kommt dazu. Sie finden uns im dritten Stock über der Apotheke.

    Mit freundlichen Grüßen
    Heike Dannhauer
    Rehbein Sturm Rechtsanwälte PartG mbB

    > Vielen Dank für die Einladung zum Vorstellungsgespräch als
    > Rechtsanwaltsfachangestellte. Am Dienstag kann ich leider
    > nicht. Wäre auch Donnerstagnachmittag möglich?

    Der Inhalt dieser Nachricht unterliegt der anwaltlichen Verschwiegenheit.
- kind: other
  from: "Assurances Prévalys <sinistres@prevalys.example.org>"
  subject: "Votre dossier n° 77-40921"
  text: |
    Monsieur,

    Après un examen attentif de votre dossier, nous ne pouvons malheureusement pas donner une suite favorable à votre demande. Le vol d'un vélo stationné sur la voie publique n'entre pas dans les garanties de votre contrat habitation, comme le précise l'article 14 des conditions générales.

    Vous pouvez saisir notre service réclamations puis, le cas échéant, le médiateur. Nous comprenons votre déception.

    Sincères salutations,
    Corinne Jaumard
    Gestionnaire indemnisation

    Prévalys, entreprise régie par le Code des assurances.
- kind: confirmation
  from: "Institute for Polar Ecology <jobs@polarecology.example.org>"
  subject: "Postdoctoral position 25-14: file complete"
  text: |
    Dear Dr Ramaswami,

    Your third reference letter arrived this morning, so your application for the postdoctoral position in sea-ice microbiology is now complete. It will be circulated to the search committee together with the others on 1 December.

    Two committee members are at sea until mid-January with limited connectivity, so the review will take longer than usual. Thank you for bearing with us.

    Kind regards,
    Sigrun Halvorsby
    Administrative Coordinator
    Institute for Polar Ecology
- kind: rejection
  from: "Ausbildung Stadtwerke Erlbach <ausbildung@sw-erlbach.example.org>"
  subject: "Dein Einstellungstest"
  text: |
    Hallo Finn,

    danke, dass du bei unserem Einstellungstest mitgemacht hast. Auf die sechs Ausbildungsplätze für Elektroniker kamen über hundert Bewerbungen, und inzwischen sind alle Verträge vergeben. Du bist diesmal nicht dabei.

    Lass den Kopf nicht hängen! Im praktischen Teil warst du gut, in Mathe lohnt sich noch etwas Übung. Für den Start im nächsten Jahr kannst du dich ab August wieder bewerben.

    Viele Grüße
    Torsten Wiegelt
    Ausbildungsleiter, Stadtwerke Erlbach GmbH
- kind: interview
  from: "Geneviève Thibodel <gthibodel@boreal-genie.example.org>"
  subject: "Entrevue - chargé de projet"
  text: |
    Bonjour Monsieur Lavertue,

    Merci d'avoir soumis votre candidature. Notre directeur de l'ingénierie aimerait vous recevoir en entrevue à nos bureaux de Sherbrooke. J'ai de la place mardi en avant-midi ou jeudi après le dîner, vers 13 h 30. Une courte portion de la rencontre se déroulera en anglais.

    Faites-moi signe par courriel et je vous réserve un stationnement.

    Au plaisir,
    Geneviève Thibodel
    Conseillère en acquisition de talents, Boréal Génie inc.

    Avis de confidentialité : ce message est réservé à son destinataire.
- kind: other
  from: "Alistair Penrose <alistair.p@mailbox.example.org>"
  subject: "Fwd: they said no"
  text: |
    Hi sis,

    Well, that's the museum off my list. See below. Three rounds and they couldn't even spell my name. Are you free on Friday for a consolation curry? You can tell me how your own hunt is going, and I still have your casserole dish.

    Al

    ---------- Forwarded message ----------
    Dear Alastair, thank you for attending the interview for Assistant Curator. We regret to inform you that you have not been successful on this occasion.
- kind: rejection
  from: "Ingenieurbüro Kaltwasser <info@ib-kaltwasser.example.org>"
  subject: "Ihre Gehaltsvorstellung"
  text: |
    Sehr geehrter Herr Brodersen,

    fachlich hätten wir Sie sofort genommen, das sage ich ganz offen. Ich habe am Wochenende noch einmal gerechnet, aber zwischen Ihrer Vorstellung und dem, was ein Büro mit sieben Leuten zahlen kann, liegen Welten. Ein Angebot, über das Sie sich nur ärgern würden, erspare ich uns beiden.

    Belassen wir es also bei einem sehr angenehmen Kennenlernen.

    Mit kollegialem Gruß
    Dipl.-Ing. Rüdiger Kaltwasser
    Beratender Ingenieur für Tragwerksplanung
- kind: interview
  from: "Librairie L'Encrier <bonjour@lencrier.example.org>"
  subject: "Votre mot glissé sous la porte"
  text: |
    Bonjour Apolline,

    Nous ne pensions pas recruter avant Noël, et puis nous avons lu votre lettre. Quelqu'un qui défend la poésie en rayon avec autant d'aplomb mérite au moins qu'on l'écoute.

    Passeriez-vous lundi, jour de fermeture, vers 15 h ? Apportez un livre que vous sauriez nous vendre en deux minutes. Nous parlerons ensuite horaires et salaire, puisqu'il le faut.

    Bien à vous,
    Marthe et Simon
    L'Encrier, librairie indépendante depuis 1987
- kind: other
  from: "Norlake Careers <accounts@taleo.example.org>"
  subject: "Your candidate account password"
  text: |
    Dear user,

    We received a request to reset the password for your careers account. Use the link below within thirty minutes to choose a new one:

    https://taleo.example.org/reset/norlake

    If you did not make this request, you can ignore this message and your password will stay the same. After five unsuccessful sign-in attempts, accounts are locked for one hour. Saved searches and job alerts are not affected.

    Technical Support

    This is a system-generated email. Replies will not be read.
- kind: rejection
  from: "Bundesstelle für Messwesen <bewerbung@messwesen.example.org>"
  subject: "Kennziffer Z-19/25"
  text: |
    Sehr geehrte Frau Hollerbusch,

    die Ausschreibung setzt ein abgeschlossenes Hochschulstudium der Verwaltungswissenschaften zwingend voraus. Da ein solcher Abschluss aus Ihren Unterlagen nicht hervorgeht, war Ihre Bewerbung aus formalen Gründen vom weiteren Verfahren auszuschließen. Ein Ermessen steht uns insoweit nicht zu.

    Auf unsere Ausschreibungen für den mittleren Dienst weise ich ergänzend hin.

    Mit freundlichen Grüßen
    Im Auftrag
    Lothar Zinnecker
    Referat Z 2, Personalgewinnung

    Dieses Schreiben wurde elektronisch erstellt und ist ohne Unterschrift gültig.
- kind: interview
  from: "Comité de sélection <cos-lettres@univ-aubrac.example.org>"
  subject: "Audition MCF 0412 - linguistique française"
  text: |
    Chère collègue,

    Le comité de sélection a décidé de vous entendre. Votre audition est fixée au 13 mai à 9 h 50, salle des Actes. Vous disposerez de quinze minutes pour exposer vos projets d'enseignement et de recherche, puis de vingt minutes d'échange.

    Merci d'envoyer votre diaporama la veille. L'université ne prend malheureusement pas en charge les frais de déplacement.

    Bien cordialement,
    Pascal Vignerol
    Président du comité, Université de l'Aubrac
- kind: other
  from: "Fernhill Half Marathon <entries@fernhillhalf.example.org>"
  subject: "Unfortunately, not this time"
  text: |
    Hi Becky,

    The ballot has been drawn and we're sorry to say your application was not successful. More than 30,000 runners applied for 8,000 places, making this our most competitive year ever. Your card has not been charged.

    You can still reach the start line by running for one of our charity partners, or join us as a marshal and get guaranteed entry next year.

    Keep running,
    The Fernhill Half Team

    Manage your email preferences in your runner account.
- kind: other
  from: "Stromwerk Saale <rechnung@stromwerk-saale.example.org>"
  subject: "Ihre Jahresabrechnung liegt bereit"
  text: |
    Guten Tag Herr Meinhardt,

    Ihre Jahresabrechnung steht im Kundenportal zum Abruf bereit. Sie haben 1.840 Kilowattstunden verbraucht, etwas weniger als im Vorjahr. Daraus ergibt sich ein Guthaben von 46,20 Euro, das wir in den nächsten Tagen überweisen.

    Ihr neuer Abschlag beträgt ab März 61 Euro. Sie können ihn online jederzeit anpassen.

    Freundliche Grüße
    Ihr Kundenservice

    Stromwerk Saale GmbH, Sitz Halle
    Übrigens: Wir suchen Verstärkung! Offene Stellen finden Sie auf unserer Karriereseite.
- kind: rejection
  from: "Groupe Ferlande <system@successfactors.ferlande.example.org>"
  subject: "Votre candidature : Contrôleur de gestion industriel"
  text: |
    Bonjour Monsieur Achouri,

    Nous avons bien reçu votre candidature et vous remercions de l'intérêt que vous portez à notre groupe.

    Après analyse, votre expérience ne correspond pas suffisamment aux critères définis pour ce poste, qui exige cinq années en environnement de production. Nous ne donnerons donc pas suite. Cette réponse ne remet nullement en cause vos compétences.

    Cordialement,
    La Direction des ressources humaines

    Le Groupe Ferlande s'engage pour la diversité et l'emploi des personnes en situation de handicap.
- kind: interview
  from: "Medical Staffing <medstaffing@stbrannock.example.org>"
  subject: "Clinical Fellow in Emergency Medicine - book your slot"
  text: |
    Dear Dr Al-Hashemi,

    Following shortlisting, the department would like to see you on Thursday 27 November. The process has three ten-minute stations: a clinical scenario, a communication exercise with an actor and a portfolio review.

    Please log in to the recruitment portal and reserve a time by noon on Monday. If you no longer wish to be considered, withdraw promptly so that the slot can go to a reserve candidate.

    Yours sincerely,
    Lorna Tregear
    Medical Staffing Officer, St Brannock's Hospital
- kind: other
  from: "Volkshochschule Ammertal <kurse@vhs-ammertal.example.org>"
  subject: "Absage: Bewerbungstraining am 15. März"
  text: |
    Sehr geehrte Frau Quandtner,

    leider müssen wir Ihnen mitteilen, dass der Kurs „Souverän im Vorstellungsgespräch“ nicht stattfinden kann, weil die Mindestteilnehmerzahl nicht erreicht wurde. Die Gebühr von 39 Euro wird nicht abgebucht.

    Im Mai bietet dieselbe Dozentin einen Onlinekurs an, auf den wir Sie gern umbuchen. Geben Sie uns dazu einfach kurz Bescheid.

    Wir bedauern die Absage und grüßen freundlich
    Marlies Obenauer
    Fachbereich Beruf und Karriere
    Volkshochschule Ammertal e. V.
- kind: confirmation
  from: "Hôpital Sainte-Aure <candidatures@sainte-aure.example.org>"
  subject: "Candidature spontanée - aide-soignant"
  text: |
    Monsieur,

    Nous avons pris bonne note de votre souhait de rejoindre notre établissement. Votre candidature a été diffusée aux cadres des pôles gériatrie et médecine, qui l'étudient actuellement au regard de leurs besoins pour l'automne.

    Une réponse vous sera adressée sous trois semaines. Il est inutile de nous envoyer également un exemplaire papier.

    Recevez, Monsieur, nos sincères salutations.

    Bureau du personnel non médical
    Hôpital Sainte-Aure

    Les informations recueillies sont destinées aux seules personnes chargées du recrutement.
- kind: rejection
  from: "Craig Dunmow <craig@apexline-recruit.example.org>"
  subject: "Feedback from yesterday"
  text: |
    Alright Sam,

    Just come off the phone with them. They liked you, said you'd fit in, no complaints on the technical side. But they've gone with the other guy, purely because he can start Monday and you're on three months' notice. Gutted for you, mate.

    I've got a couple of other bits coming in next month that might suit, so keep your CV fresh.

    Craig
    Principal Consultant, Infrastructure

    Apexline Recruit Ltd. Refer a friend and earn a voucher.
- kind: interview
  from: "Wattwerk Solar <wattwerk-jobs@m.personio.example.org>"
  subject: "Lass uns telefonieren"
  text: |
    Hallo Katharina,

    danke für deine Bewerbung im Vertriebsinnendienst. Dein Lebenslauf wirft bei mir genau die richtigen Fragen auf, und die würde ich dir gern selbst stellen. Such dir hier zwanzig Minuten aus, ich rufe dich dann an:

    https://termine.wattwerk.example.org/nils

    Vorbereiten musst du nichts. Falls tagsüber wegen deines aktuellen Jobs nichts geht, finden wir auch abends eine Lösung.

    Sonnige Grüße
    Nils Overkamp
    Talent Acquisition

    Wattwerk Solar GmbH, Amtsgericht Freiburg
- kind: other
  from: "Crèche Les Lucioles <petite-enfance@ville-orsanne.example.org>"
  subject: "Commission d'admission de mai"
  text: |
    Madame, Monsieur,

    La commission s'est réunie le 20 mai pour attribuer les places de la rentrée. En raison du très grand nombre de candidatures, celle que vous avez déposée pour votre fille Lina n'a pas pu être retenue.

    Elle est inscrite sur liste d'attente et nous vous contacterons en cas de désistement. Le relais petite enfance tient à votre disposition la liste des assistantes maternelles du quartier.

    Avec nos regrets,
    Le service Petite enfance
    Ville d'Orsanne
- kind: confirmation
  from: "Halcyon Air <halcyon@myworkday.example.org>"
  subject: "Congratulations, Tariq!"
  text: |
    Dear Tariq,

    Congratulations on taking the first step towards a career in the skies! Your application for Cabin Crew, Manchester base, has been submitted.

    Our recruiters will now check it against the minimum requirements. Applicants who meet them may later be invited to an assessment day; please do not make any travel arrangements at this point. Your status will show as "In Progress" until the review is complete.

    Warm regards,
    Halcyon Air Talent Team

    We never charge a fee at any stage of recruitment.
- kind: rejection
  from: "Theater am Wehr <intendanz@theater-am-wehr.example.org>"
  subject: "Dramaturgie ab kommender Spielzeit"
  text: |
    Liebe Frau Sternheimer,

    Ihr Konzept zur Bürgerbühne liegt noch immer auf meinem Tisch, voller Anstreichungen. Selten hat mich eine Bewerbung so beschäftigt. Und doch werden wir die nächste Spielzeit mit einem anderen Dramaturgen beginnen, mit dem unsere Hausregisseurin seit Jahren arbeitet.

    Ich hoffe, Sie nehmen es dem Haus nicht übel. Die Theaterwelt ist klein, wir begegnen uns gewiss wieder.

    Herzlich
    Ihr Benedikt Aurach
    Intendant

    Theater am Wehr, Eigenbetrieb der Stadt
- kind: interview
  from: "Plomberie Gaudrel <gaudrel@gaudrel-fils.example.org>"
  subject: "suite à votre cv"
  text: |
    Bonjour,

    Je suis sur les chantiers toute la journée donc je réponds tard, désolé. Votre CV m'intéresse, surtout la partie pompes à chaleur. Est-ce que vous pouvez passer au dépôt jeudi à 7 h 15 avant qu'on charge les camions ? On se voit une demi-heure avec mon fils et on vous explique comment on travaille.

    C'est le portail vert après la déchetterie.

    Michel Gaudrel
    Gaudrel et Fils, plomberie chauffage
    Artisan sous garantie décennale
- kind: other
  from: "Brightmoor Research <panel@brightmoor.example.org>"
  subject: "You've been selected for a 45-minute interview"
  text: |
    Hello Natalie,

    Thanks for completing our screening questionnaire. You match the profile we need for a consumer study on how households choose broadband, and we'd like to invite you to a video interview next week.

    Pick a time at https://brightmoor.example.org/book. There are no right or wrong answers, and you will receive a £30 shopping voucher as a thank-you. The session will be recorded for research purposes only.

    Best wishes,
    Hugo Lathbury
    Fieldwork Team

    You may leave the panel at any time.
- kind: confirmation
  from: "Merkatis Bank <noreply@taleo.merkatis.example.org>"
  subject: "Ihre Bewerbung 25000731"
  text: |
    Sehr geehrter Herr Dimitriadis,

    Sie haben sich als Spezialist Geldwäscheprävention beworben. Für das damit verbundene Vertrauen bedanken wir uns.

    Eine sorgfältige Auswahl braucht Zeit. Bitte werten Sie es daher nicht als Absage, wenn Sie in den kommenden drei bis vier Wochen nichts von uns hören. Sobald die Rückmeldung des Fachbereichs vorliegt, informieren wir Sie.

    Mit freundlichen Grüßen
    Recruiting Center

    Merkatis Bank AG, Frankfurt am Main
    Vorsitzende des Aufsichtsrats: Dr. Cordula Weyden
- kind: rejection
  from: "Association Passerive <direction@passerive.example.org>"
  subject: "Poste d'éducateur spécialisé"
  text: |
    Bonjour Monsieur Le Goaster,

    Le département nous a annoncé vendredi qu'il ne reconduisait pas la subvention qui devait financer ce poste. Nous sommes contraints d'abandonner le recrutement, et la rencontre que nous envisagions avec l'équipe n'a plus d'objet.

    Croyez bien que nous en sommes les premiers navrés. Votre candidature était solide et j'espère qu'une autre structure saura en profiter.

    Solidairement,
    Fatiha Merzouane
    Directrice

    Passerive, association de prévention spécialisée reconnue d'intérêt général
- kind: interview
  from: "Rosa at The Copper Kettle <rosa@copperkettle.example.org>"
  subject: "Sunday?"
  text: |
    Hi Ellie,

    Thanks for dropping your CV in, and sorry I was up to my elbows in scones. Fancy doing three hours behind the counter this Sunday, ten till one? It's paid, and it's the easiest way for both of us to find out whether the barista job suits you.

    Wear something dark and closed shoes, hair tied back. Ask for Dev if I'm not out front.

    Let me know!
    Rosa

    The Copper Kettle, 3 Market Steps. Closed Mondays.
- kind: other
  from: "Agentur für Beschäftigung <leistung@beschaeftigung.example.org>"
  subject: "Eingang Ihrer Unterlagen"
  text: |
    Sehr geehrte Frau Tiedemann,

    Ihr Antrag auf Erstattung von Reisekosten zu einem Vorstellungsgespräch ist am 4. Februar bei uns eingegangen und wird derzeit geprüft. Die Bearbeitung dauert im Regelfall drei Wochen.

    Bitte bewahren Sie die Originalfahrkarten auf, bis Sie unseren Bescheid erhalten haben. Geben Sie bei Rückfragen stets Ihre Kundennummer an.

    Mit freundlichen Grüßen
    Ihr Team Vermittlungsbudget

    Diese Nachricht wurde automatisch versandt. Nutzen Sie für Antworten bitte das Postfach in Ihrem Onlinekonto.
- kind: confirmation
  from: "Adrien Falquet <adrien@orbelune.example.org>"
  subject: "Re: Où en est ma candidature ?"
  text: |
    Bonjour Noémie,

    Vous faites bien de relancer. Je n'ai malheureusement pas encore de réponse à vous donner : nous avons reçu cent quarante portfolios et j'en suis à peine à la moitié. Le vôtre est bien dans la liste, le lien fonctionne. Laissez-moi jusqu'au 20.

    Merci pour votre patience,
    Adrien Falquet
    Directeur artistique, Studio Orbelune

    > Bonjour, j'ai postulé le mois dernier au poste de graphiste
    > et voulais m'assurer que mon dossier vous était parvenu.
- kind: rejection
  from: "Faculty Search <search-chem@larkmont.example.org>"
  subject: "Assistant Professor search: conclusion"
  text: |
    Dear Applicant,

    I am delighted to report that our search in inorganic chemistry has concluded with a successful hire, who will join Larkmont College in August. I am writing so that you and the other 212 applicants can make your plans accordingly.

    The committee was humbled by the quality of the files it read, and we are grateful for the effort that went into yours.

    Sincerely,
    Prof. Walter Isenhour
    Chair, Search Committee

    Larkmont College is an equal opportunity institution.
- kind: interview
  from: "Polizeiverwaltung Nordmark <auswahl@pv-nordmark.example.org>"
  subject: "Eignungsauswahlverfahren - Ihr Prüfungstag"
  text: |
    Sehr geehrter Herr Jablonka,

    Sie sind zum Auswahlverfahren für die Einstellung in den Vollzugsdienst zugelassen. Ihr Testtag ist der 28. Oktober, Beginn 7:30 Uhr, Akademie Haus C. Geprüft werden Rechtschreibung, Konzentration und körperliche Leistungsfähigkeit.

    Mitzubringen sind Personalausweis, Sportkleidung, Hallenschuhe und Verpflegung. Verspätete Personen werden nicht mehr eingelassen. Bei Krankheit ist ein Attest vorzulegen, damit ein Ersatztermin vergeben werden kann.

    Mit freundlichen Grüßen
    Im Auftrag
    Maren Stüwe
    Werbe- und Einstellungsstelle
- kind: other
  from: "Hugo Perrinet <hugo.perrinet@courrier.example.org>"
  subject: "Dispo jeudi pour ton entretien blanc ?"
  text: |
    Salut Manon,

    Comme promis, je veux bien jouer le méchant recruteur pour t'entraîner. Jeudi 19 h chez moi, ça t'irait ? Je te demanderai tes trois défauts et où tu te vois dans cinq ans, tu es prévenue. Ensuite raclette, Élise a déjà acheté le fromage.

    Si tu peux rapporter ma perceuse au passage, j'ai une étagère qui attend depuis juin.

    Bises,
    Hugo

    Envoyé de mon mobile, pardon pour les fautes
- kind: confirmation
  from: "Pinemarten Games <pinemarten-jobs@m.personio.example.org>"
  subject: "Achievement unlocked"
  text: |
    Hey Oskar,

    Your application for Level Designer has been saved, no memory card required. Our leads go through portfolios every other Wednesday, and they actually play the builds people send, so give them up to three weeks.

    If your portfolio is behind a password that you forgot to include, reply and we'll add it to your file. Otherwise, sit back; the next move is ours.

    Cheers,
    The Pinemarten crew

    Pinemarten Games Oy. Applicant data is kept for six months.
- kind: rejection
  from: "Zeitwerk Personal <bewerber@zeitwerk-personal.example.org>"
  subject: "Rückmeldung Projekt 88213"
  text: |
    Guten Tag Frau Rösner,

    wir hatten Ihr Profil unserem Kunden für die Assistenzstelle in Mannheim vorgestellt. Er hat sich nun zurückgemeldet und möchte von einem Kennenlernen absehen, da ihm verhandlungssicheres Französisch wichtig ist.

    Für diese Vakanz können wir daher nichts mehr für Sie tun. In unserer Datenbank bleiben Sie selbstverständlich gespeichert.

    Beste Grüße
    Dennis Karabulut
    Personaldisponent

    Zeitwerk Personal GmbH besitzt die unbefristete Erlaubnis zur Arbeitnehmerüberlassung.
- kind: interview
  from: "Maison Valdorine <valdorine@myworkday.example.org>"
  subject: "Modification de votre rendez-vous"
  text: |
    Bonjour Madame N'Diaye,

    Nous avons le regret de vous informer que Monsieur Castagnol ne pourra pas vous recevoir le 8 comme prévu. Votre entretien pour le poste de responsable de boutique est reporté au vendredi 11 à 15 h, à la même adresse.

    Merci d'accepter le nouvel horaire dans votre espace candidat, ou de nous en proposer un autre. Nous vous prions d'excuser ce contretemps.

    Bien cordialement,
    L'équipe Talents Retail

    Maison Valdorine, maroquinier à Paris
- kind: other
  from: "Admissions <pgadmissions@uni-carrowmore.example.org>"
  subject: "Invitation to interview - MSc Data Science"
  text: |
    Dear Mr Osei-Tutu,

    Thank you for applying to study with us. As your first degree is in a different subject, the programme director would like a short online interview to discuss your mathematical background before deciding on admission to the course.

    Please choose a slot on 5 or 6 May in the applicant portal. Information about tuition fees and student accommodation is available there too.

    Kind regards,
    Aoife Brannelly
    Postgraduate Admissions
    University of Carrowmore
- kind: confirmation
  from: "Diakoniewerk Hohenlinde <bewerbung@softgarden.hohenlinde.example.org>"
  subject: "Wir bitten noch um etwas Geduld"
  text: |
    Liebe Frau Amankwah,

    vor vier Wochen haben Sie sich als Sozialpädagogin in unserer Wohngruppe beworben, und Sie sollen nicht denken, wir hätten Sie vergessen. Wir haben die Ausschreibung bis zum Monatsende verlängert und sehen uns danach alle Bewerbungen gemeinsam an. Ihre bleibt gültig.

    Sollten Sie inzwischen anderswo zugesagt haben, freuen wir uns über eine kurze Nachricht.

    Mit herzlichem Gruß
    Johannes Feldkirchner
    Bereichsleitung Jugendhilfe

    Diakoniewerk Hohenlinde, gemeinnützige GmbH
- kind: rejection
  from: "Datavène <no-reply@greenhouse.datavene.example.org>"
  subject: "Suite à ton entretien technique"
  text: |
    Bonjour Yanis,

    Merci pour les deux heures passées avec Léa et Marc. Voici leur retour.

    Les points forts : une communication très claire et de bons réflexes de test. Ce qui a manqué : de la profondeur sur les systèmes distribués, centrale à ce niveau de séniorité.

    Nous ne te ferons donc pas d'offre. Tu peux postuler de nouveau dans un an, plusieurs personnes de l'équipe sont arrivées à leur deuxième tentative.

    Bonne continuation,
    Pauline, Talent Partner chez Datavène
- kind: interview
  from: "Office of Water Standards <resourcing@waterstandards.example.org>"
  subject: "Policy Adviser 371902: sift outcome"
  text: |
    Dear Ms Llewelyn-Shah,

    The sift for this campaign is complete and your application met the required standard. You are now asked to attend a panel interview by video between 2 and 6 June.

    You will be assessed on two behaviours, making effective decisions and communicating, and will receive a short briefing paper thirty minutes beforehand. Book through your application centre at least 48 hours ahead.

    Regards,
    Resourcing Hub

    Appointments are made on merit through fair and open competition.
- kind: other
  from: "Weihnachtsmarkt Altstadt <marktamt@bergheide.example.org>"
  subject: "Ihre Bewerbung für die Saison 2025"
  text: |
    Sehr geehrte Frau Lindtner,

    vielen Dank für Ihre Bewerbung um einen Standplatz in der Hobbykünstlerhütte. Für zwölf Plätze gingen 57 Bewerbungen ein. Da Keramik bereits mehrfach vertreten ist, konnten wir Sie leider nicht berücksichtigen.

    Die eingereichten Musterstücke können Sie bis Ende Oktober im Marktamt abholen. Über eine erneute Bewerbung im nächsten Jahr würden wir uns freuen.

    Mit freundlichen Grüßen
    Armin Döllinger
    Marktmeister der Stadt Bergheide
- kind: confirmation
  from: "Cabinet Altiora <candidats@altiora-rh.example.org>"
  subject: "Réf. DAF-392 : prise en compte de votre dossier"
  text: |
    Madame,

    Vous avez répondu à l'annonce de directrice administrative et financière que nous publions pour le compte d'un groupe familial. Votre dossier a été confié à Bertrand Loiselet, associé en charge de la mission, qui procède actuellement à la lecture de l'ensemble des réponses.

    Il sera traité en toute confidentialité et ne sera communiqué à notre client qu'avec votre accord.

    Avec nos sentiments distingués,
    Le secrétariat

    Altiora, conseil en recrutement de dirigeants, Lyon et Genève
- kind: rejection
  from: "Stratham Defence Systems <system@successfactors.stratham.example.org>"
  subject: "Requisition 90412 - status notification"
  text: |
    Candidate: Lewis Ferrante
    Position: Test Technician II
    Location: Huntsville
    Status: No longer under consideration

    Dear Lewis,

    This notice reflects the final disposition of your application for the requisition above. Any other applications you have with us are evaluated separately and are not affected. We appreciate your interest in supporting our mission.

    Talent Acquisition Operations

    Stratham is an equal opportunity employer, including disability and protected veteran status. Do not reply to this message.
- kind: interview
  from: "Miriam Achenbrock <m.achenbrock@velmor.example.org>"
  subject: "Wir konnten uns noch nicht entscheiden"
  text: |
    Guten Tag Herr Sandoval,

    nach der ersten Runde liegen zwei Kandidaten für die Einkaufsleitung gleichauf, und Sie sind einer davon. Unser Inhaber möchte sich deshalb selbst ein Bild machen. Hätten Sie am kommenden Dienstag um 17 Uhr noch einmal eine Stunde für uns?

    Skizzieren Sie gern vorab, wie Sie Ihre ersten hundert Tage angehen würden. Eine Seite genügt.

    Freundliche Grüße
    Miriam Achenbrock
    Personalleiterin

    Velmor Verpackungen GmbH, Sitz Minden
- kind: other
  from: "Postulo <compte@postulo.example.org>"
  subject: "Votre CV a bien été reçu"
  text: |
    Bonjour Élodie,

    Votre CV a bien été importé dans votre compte Postulo et validé par notre équipe de modération. Il est désormais visible dans la CVthèque pendant six mois.

    Vous n'avez encore répondu à aucune offre. Pour démarrer, créez une alerte ou parcourez les annonces proches de chez vous. Vous pouvez masquer votre profil à votre employeur actuel depuis les paramètres.

    Bonne recherche,
    L'équipe Postulo

    Postulo SAS, service gratuit pour les candidats. Politique de confidentialité.
- kind: confirmation
  from: "Judith Amberley <judith@amberleyvets.example.org>"
  subject: "Re: Veterinary nurse"
  text: |
    Dear Chloe,

    I've just fished your email out of our junk folder, where it has been sitting since the 3rd. I'm so sorry. You haven't missed the boat: we'll count it as having arrived on time, and I have added it to the others for the partners to read after lambing calms down.

    Both attachments opened fine. I'll write again once they've had a look.

    Best wishes,
    Judith Amberley
    Practice Manager, Amberley Vets

    For emergencies, always telephone the surgery.
- kind: rejection
  from: "Universitätsklinikum Rheinau <chefsekretariat-neuro@uk-rheinau.example.org>"
  subject: "Weiterbildungsstelle Neurologie"
  text: |
    Sehr geehrter Herr Kollege,

    haben Sie Dank für Ihre freundlichen Zeilen und den beachtlichen Lebenslauf. Unsere Assistenzarztstellen sind bis weit ins übernächste Jahr hinein fest zugesagt, sodass ich Ihnen an meiner Klinik keine Perspektive eröffnen kann. Ein Vorstellungsgespräch würde unter diesen Umständen nur falsche Erwartungen wecken.

    Für Ihre Facharztausbildung wünsche ich Ihnen gutes Gelingen.

    Mit kollegialen Grüßen
    Prof. Dr. med. Irmela Stauffeneck
    Direktorin der Klinik

    Nach Diktat verreist
- kind: interview
  from: "Sébastien Vercauter <s.vercauter@mosabel.example.org>"
  subject: "Épreuve écrite - employé administratif"
  text: |
    Madame,

    Votre candidature répondant aux conditions, nous avons le plaisir de vous convier à l'épreuve de sélection qui se tiendra le 6 février à 9 h en nos bureaux de Namur. Elle durera nonante minutes et comprendra un exercice de rédaction ainsi qu'un test sur tableur.

    Une attestation de présence pourra vous être remise. Merci de confirmer votre venue et de nous laisser un numéro de GSM.

    Bien à vous,
    Sébastien Vercauter
    Service du personnel, Intercommunale Mosabel
- kind: other
  from: "Skylark Airways <claims@skylarkair.example.org>"
  subject: "Outcome of our review"
  text: |
    Dear Ms Varga,

    Thank you for your patience while we considered your case. We regret to inform you that we cannot accept your claim for compensation for flight SK-2207 on 14 July. The delay was caused by air traffic restrictions, which count as extraordinary circumstances.

    We will, however, refund reasonable meal costs if you send us the receipts. We hope to welcome you on board again soon.

    Yours sincerely,
    Imran Coldwell
    Customer Relations

    Please quote case 5530918 in any reply.
- kind: confirmation
  from: "Stellenhafen Direktbewerbung <bewerbung@stellenhafen.example.org>"
  subject: "Ihre Bewerbung ist bei Autohaus Dremmler angekommen"
  text: |
    Hallo Frau Kessinger,

    Ihre Bewerbung als Serviceassistentin wurde heute um 10:14 Uhr erfolgreich an die Autohaus Dremmler GmbH übermittelt. Enthalten waren Lebenslauf, Anschreiben und zwei Zeugnisse.

    Nachricht des Arbeitgebers: „Danke für Ihr Interesse! Wir sichten die Eingänge wöchentlich und melden uns direkt bei Ihnen.“

    Eine Kopie finden Sie in Ihrem Konto unter „Meine Bewerbungen“.

    Wir drücken die Daumen
    Ihr Stellenhafen-Team

    Für die weitere Datenverarbeitung ist das ausschreibende Unternehmen verantwortlich.
- kind: rejection
  from: "Camping Les Pins Bleus <direction@pinsbleus.example.org>"
  subject: "Saison d'été"
  text: |
    Bonjour Lola,

    Merci pour ta candidature et ta vidéo, qui nous a bien fait sourire. Presque tous nos animateurs de l'an dernier ont décidé de revenir, si bien que l'équipe est déjà au complet pour juillet et août. Nous n'aurons pas de place pour toi cet été.

    L'an prochain, écris-nous dès janvier. Et tente ta chance chez nos voisins de la côte, certains cherchent encore.

    Bel été à toi,
    Patou et Jean-Marc
    Camping Les Pins Bleus
- kind: interview
  from: "Ava, hiring assistant <assistant@hire.parcelwing.example.org>"
  subject: "You're booked, DeShawn"
  text: |
    Hi DeShawn,

    I'm Ava, Parcelwing's virtual hiring assistant. Your in-person interview for Warehouse Shift Lead is confirmed for Tuesday, August 12 at 3:30 PM at our Dayton facility, door 4. Ask for Monique at the security desk.

    It will take about 40 minutes, including a walk around the floor, so please wear closed-toe shoes. Reply RESCHEDULE if you need a different time.

    See you soon!

    Parcelwing Inc. Reasonable accommodations are available on request.
- kind: other
  from: "Kammerchor Cantalia <vorstand@cantalia.example.org>"
  subject: "Einladung zum Vorsingen"
  text: |
    Lieber Herr Wendelborn,

    schön, dass Sie bei uns mitsingen möchten, Tenöre sind immer willkommen! Kommen Sie doch am Dienstag um 19 Uhr zu einer Probe ins Gemeindehaus. Danach hört unser Chorleiter Sie zehn Minuten allein an; ein einfaches Volkslied genügt.

    Wir sind ein reiner Laienchor, der Mitgliedsbeitrag liegt bei zwölf Euro im Monat. Hinterher gehen wir meist noch zum Griechen.

    Musikalische Grüße
    Dörte Hanselmann
    Kammerchor Cantalia e. V.
- kind: confirmation
  from: "DRH Université de Rochelune <recrutement-biatss@univ-rochelune.example.org>"
  subject: "Dossier recevable - bibliothécaire assistant"
  text: |
    Bonjour Monsieur Hamelot,

    Après vérification des pièces, votre dossier de candidature au poste de bibliothécaire assistant contractuel est déclaré complet et recevable. Il sera soumis à la commission de recrutement, qui se réunira dans la seconde quinzaine de juin.

    Ce message ne constitue pas une convocation. Chaque candidat sera avisé individuellement de la décision prise à son égard.

    Cordialement,
    Myriam Touzelin
    Gestionnaire RH

    Université de Rochelune. Nos services seront fermés le lundi de Pentecôte.
- kind: rejection
  from: "Neil Garroway <neil@garroway-joinery.example.org>"
  subject: "Re: Apprenticeship"
  text: |
    Hello Ryan,

    Thanks for writing, and for the pictures of the bench you made. It's a tidy bit of work. I can only train one lad at a time and I shook hands with somebody last week, so I'll have to disappoint you.

    Try the boatyard at Skelby, they sometimes take people on in autumn. Don't give up on the trade.

    Neil
    Garroway Joinery

    > Dear Mr Garroway, I would like to apply for the
    > apprentice position and can come in any day.
- kind: interview
  from: "Aurelis Consulting <events@successfactors.aurelis.example.org>"
  subject: "Ihr Platz beim Auswahltag in München"
  text: |
    Liebe Frau Ebersold,

    wir freuen uns, Sie am 14. November zu unserem Auswahltag für den Einstieg als Consultant zu begrüßen. Es erwarten Sie zwei Fallstudien, eine Gruppenübung und ein Gespräch mit einer Partnerin. Wir beginnen um 8:30 Uhr und enden gegen 17 Uhr.

    Ein Hotelzimmer für den Vorabend ist reserviert. Bitte bestätigen Sie Ihre Teilnahme bis Freitag.

    Beste Grüße
    Henrik Palmgrén
    Recruiting

    Aurelis Consulting GmbH, Registergericht München
- kind: other
  from: "Préfecture de la Haute-Sorgue <etrangers@haute-sorgue.example.org>"
  subject: "Votre demande est en cours d'instruction"
  text: |
    Madame,

    Nous accusons réception de votre demande de renouvellement de titre de séjour, déposée le 9 septembre. Votre dossier est en cours d'instruction. Si des pièces complémentaires sont nécessaires, un agent vous écrira sur votre espace personnel.

    Une convocation vous sera adressée ultérieurement pour la prise d'empreintes. Il est inutile de vous déplacer sans rendez-vous.

    Cordialement,
    Le bureau du séjour

    Ceci est un message automatique, merci de ne pas y répondre.
- kind: rejection
  from: "Oakhaven Biotech <oakhaven@myworkday.example.org>"
  subject: "How was your experience with us?"
  text: |
    Dear Farah,

    Now that hiring for the Quality Associate position has wrapped up, we want to thank you for taking part. Although you were not selected for the role, your opinion matters to us, and we would value three minutes of your time for an anonymous survey about the process.

    The link stays open for fourteen days: https://oakhaven.example.org/survey

    We wish you well in your career.

    Candidate Experience Team
    Oakhaven Biotech, Cambridge
- kind: interview
  from: "Familie von Arnstorf <arnstorf@postfach.example.org>"
  subject: "Ihre Antwort auf unsere Anzeige"
  text: |
    Liebe Frau Wieczorke,

    von allen, die sich auf die Stelle als Haushälterin gemeldet haben, klang Ihr Brief am herzlichsten. Meine Mutter, um die es ja hauptsächlich geht, möchte Sie gern selbst in Augenschein nehmen. Würde Ihnen Freitag um halb vier zum Tee passen?

    Dann besprechen wir auch Stunden, Lohn und Anmeldung. Ihre Referenzen dürfen Sie gern mitbringen. Der Hund bellt, tut aber nichts.

    Mit freundlichem Gruß
    Cornelia von Arnstorf
- kind: other
  from: "Collège Jean-Vaudrey <viescolaire@college-vaudrey.example.org>"
  subject: "Proposition d'entretien"
  text: |
    Bonjour Monsieur Bouzidane,

    Professeure principale de Sami, je souhaiterais vous rencontrer pour parler de son orientation après la troisième. Rien d'inquiétant, mais ses vœux méritent qu'on en discute ensemble avant le conseil de classe.

    Seriez-vous disponible lundi à 17 h ou jeudi à 8 h ? L'entretien durera une vingtaine de minutes et votre fils pourra y assister.

    Cordialement,
    Agnès Rivoallan
    Professeure de mathématiques

    Message envoyé depuis l'espace numérique de travail du collège
- kind: rejection
  from: "Lena Marwick <lena@cobaltfern.example.org>"
  subject: "Thursday's interview"
  text: |
    Hi Patrick,

    I'm writing about the interview we had booked for Thursday. A candidate who was further along in the process accepted our offer last night, so I am taking it out of the diary and we won't be rearranging. It didn't seem fair to have you prepare for a job that no longer exists.

    I'm sorry we never got to meet, and I hope the right thing turns up soon.

    Lena Marwick
    People Lead, Cobalt Fern Ltd
- kind: interview
  from: "Codewerft <no-reply@greenhouse.codewerft.example.org>"
  subject: "Deine Aufgabe für Runde zwei"
  text: |
    Moin Aylin,

    das Team möchte sehen, wie du an Probleme herangehst. Deshalb laden wir dich zu unserer Coding-Challenge für die Frontend-Stelle ein. Steck bitte höchstens drei Stunden hinein, unfertig ist völlig in Ordnung.

    Anschließend gehen wir deine Lösung in einem einstündigen Videogespräch gemeinsam durch. Passt dir dafür der 21. um 10 Uhr oder der 22. um 14 Uhr?

    Viele Grüße
    Bjarne Tönsing
    Engineering Manager

    Codewerft GmbH, Bremen
- kind: other
  from: "Banque Solvarine <conseiller@solvarine.example.org>"
  subject: "Réponse à votre demande"
  text: |
    Chère Madame,

    Vous nous avez sollicités pour un prêt personnel de 8 000 euros et nous vous remercions de votre confiance. Après étude, notre comité n'a pas retenu votre dossier, l'absence de contrat de travail en cours ne permettant pas d'établir votre capacité de remboursement.

    Nous le réexaminerons volontiers dès que votre situation professionnelle aura évolué.

    Bien cordialement,
    Loïc Marzelle
    Votre conseiller

    Un crédit vous engage et doit être remboursé.
- kind: other
  from: "Jas and Theo <jasandtheo@mailbox.example.org>"
  subject: "We would be delighted to invite you"
  text: |
    Dear Miriam,

    After eleven years of careful consideration, we have finally decided to move forward with each other. We're getting married on Saturday 20 September at two o'clock, at the old pump house in Welby, and it wouldn't be right without you.

    Please confirm your attendance by the end of June and tell us about any allergies. There will be a ceilidh, so bring shoes you can be flung about in.

    Lots of love,
    Jas and Theo
- kind: rejection
  from: "Sanovita Pharma <sanovita@myworkday.example.org>"
  subject: "Neuigkeiten zu Ihrer Bewerbung"
  text: |
    Guten Tag Frau Dr. Belkacem,

    Ihre Qualifikation ist beeindruckend, und wir haben Ihre Unterlagen mit großem Interesse gelesen. Gerade deshalb glauben wir, dass die Junior-Position in der Arzneimittelsicherheit Sie auf Dauer nicht ausfüllen würde. Wir setzen den Prozess mit Personen fort, die am Anfang ihrer Laufbahn stehen.

    Schauen Sie gern wieder auf unserer Karriereseite vorbei.

    Freundliche Grüße
    Talent Acquisition DACH

    Sanovita Pharma GmbH, Sitz Darmstadt. Bitte antworten Sie nicht auf diese Nachricht.
- kind: interview
  from: "Mairie de Saint-Orens-le-Lac <drh@saintorenslelac.example.org>"
  subject: "Jury de recrutement - ATSEM"
  text: |
    Madame,

    J'ai l'honneur de vous faire savoir que le jury chargé de pourvoir le poste d'ATSEM à l'école des Tilleuls vous recevra le mercredi 2 juillet à 10 h 20, salle du conseil. Il sera composé de l'adjointe aux affaires scolaires, de la directrice de l'école et de moi-même.

    Je vous remercie de confirmer votre présence auprès du secrétariat.

    Veuillez agréer, Madame, mes salutations distinguées.

    Gérard Peyrolles
    Directeur général des services
- kind: other
  from: "HireNest <privacy@hirenest.example.org>"
  subject: "We're sorry to see you go"
  text: |
    Hello Gabriel,

    You haven't signed in to HireNest for almost two years. Unfortunately, that means we can no longer keep your profile, and your CV, saved jobs and alerts will be deleted on 30 April.

    If you would like to keep your account, simply log in before then. If you've found a job you love, congratulations, and there is nothing you need to do.

    Best wishes for the future,
    The HireNest Team

    This is a mandatory service notice under our retention policy.
- kind: confirmation
  from: "Landesamt für Geodaten <karriere@geodaten-land.example.org>"
  subject: "Empfangsbestätigung Ausschreibung 2025-044"
  text: |
    Sehr geehrte Bewerberin, sehr geehrter Bewerber,

    Ihre Online-Bewerbung auf die Stelle Vermessungstechnik (Entgeltgruppe 8) wurde unter der Nummer 044-0193 registriert. Bis zum Ablauf der Frist können Sie Anlagen ergänzen oder austauschen.

    Schwerbehinderte Menschen werden bei Vorliegen der fachlichen Eignung zum Vorstellungsgespräch eingeladen; bitte laden Sie gegebenenfalls einen Nachweis hoch. Die Daten nicht berücksichtigter Personen löschen wir sechs Monate nach Abschluss des Verfahrens.

    Mit freundlichen Grüßen
    Dezernat Personal
- kind: rejection
  from: "Étude Maubrac <accueil@maubrac-notaires.example.org>"
  subject: "Votre offre de collaboration"
  text: |
    Cher Monsieur,

    Maître Maubrac a pris connaissance de votre offre de collaboration en qualité de clerc rédacteur et me charge de vous en remercier. L'effectif de l'étude étant au complet et aucun départ n'étant prévu, il ne lui est pas permis d'envisager votre venue.

    Il forme des vœux pour le succès de vos recherches.

    Votre bien dévouée,
    Colette Arnaudin
    Secrétariat

    Ce message est couvert par le secret professionnel. L'étude ne communique jamais de RIB par courriel.
- kind: interview
  from: "Corvane Bank Early Careers <campus@taleo.corvane.example.org>"
  subject: "Superday - Summer Analyst, Markets"
  text: |
    Dear Alexander,

    We are pleased to advance you to our final round. Your Superday will take place on Friday, October 10, from 8:00 AM to noon at our Chicago office and will include four back-to-back conversations with traders and sales staff.

    Please RSVP within 48 hours so our travel desk can book your flight. Dress is business formal. Tell us right away if you have a competing offer deadline.

    Campus Recruiting

    Corvane Bank, N.A. This communication is not an offer of employment.
- kind: other
  from: "Funkwelle Mobil <service@funkwelle.example.org>"
  subject: "Schade, dass es nicht geklappt hat"
  text: |
    Hallo Herr Strobelt,

    vielen Dank für Ihr Interesse an Funkwelle. Nach Prüfung Ihrer Angaben können wir Ihnen den gewünschten Vertrag mit Smartphone leider nicht anbieten. Grundlage ist eine automatisierte Bonitätsabfrage; die dort gespeicherten Daten können Sie bei der Auskunftei kostenlos einsehen.

    Unsere Prepaid-Tarife stehen Ihnen ohne Prüfung offen, Ihre Rufnummer können Sie mitnehmen.

    Freundliche Grüße
    Ihr Funkwelle-Team

    Funkwelle Mobil GmbH, Geschäftsführer: Arne Lütjohann
- kind: confirmation
  from: "Marchés Bonval <recrutement@bonval.example.org>"
  subject: "Employé de rayon - magasin de Tulle"
  text: |
    Bonjour Dylan,

    C'est noté ! Votre candidature est entre les mains de la directrice du magasin de Tulle. Elle consulte les dossiers chaque semaine et, si votre profil correspond à ses besoins, vous serez contacté pour convenir d'un entretien.

    Pensez à vérifier vos courriers indésirables et à garder votre numéro de téléphone à jour dans votre espace.

    Merci d'avoir pensé à nous,
    L'équipe RH Bonval

    Tous nos postes sont ouverts aux personnes en situation de handicap.
- kind: rejection
  from: "Campaign Team <recruitment@landregistry-north.example.org>"
  subject: "Caseworker campaign 118: your result"
  text: |
    Dear Mr Ibbotson,

    Thank you for attending your interview. You reached the required standard, but other candidates scored more highly and all available posts have been offered in merit order. We are therefore unable to offer you a position.

    Your scores and the panel's comments can be viewed in your account for ninety days. We would encourage you to look out for future campaigns.

    Yours sincerely,
    Campaign Team

    Complaints about the recruitment process should be made in writing.
- kind: interview
  from: "Hotel Kronenhof Zell <direktion@kronenhof-zell.example.org>"
  subject: "Schnuppertag"
  text: |
    Servus Frau Pichlmayr,

    danke für Ihre Bewerbung als Chef de Rang. Am liebsten wäre uns, Sie kommen einen Tag zum Schnuppern, dann sehen Sie gleich, wie es bei uns zugeht. Ginge sich der Samstag nächster Woche aus? Beginn wäre um elf, ein Dirndl bekommen Sie von uns.

    Wegen der weiten Anreise können Sie gern im Mitarbeiterhaus übernachten.

    Liebe Grüße
    Vroni Gschwandter
    Gastgeberin

    Kronenhof Zell, Familienbetrieb in vierter Generation
- kind: other
  from: "Festival Courts d'Automne <selection@courtsdautomne.example.org>"
  subject: "Candidature bien enregistrée"
  text: |
    Bonjour,

    Nous avons bien reçu votre candidature pour la compétition amateur avec le film « Les Volets jaunes » (11 minutes). Le lien de visionnage fonctionne et les frais d'inscription ont été réglés.

    Notre comité regarde tous les films jusqu'au 31 août. La sélection sera annoncée mi-septembre ; seuls les réalisateurs retenus seront contactés personnellement.

    Merci de faire vivre le court métrage !

    L'équipe de programmation
    Festival Courts d'Automne, 19e édition
- kind: confirmation
  from: "Ridgeway Cloud <no-reply@greenhouse.ridgeway.example.org>"
  subject: "You were referred, and we've got your application"
  text: |
    Hi Bianca,

    Your former colleague Anil recommended you for our Solutions Architect opening, and the application you submitted today has been linked to his referral.

    Referred candidates go through the same review as everyone else, though we promise a human will read your resume within five business days. Anil can see that you applied but won't see any feedback.

    Thanks for considering us,
    Ridgeway Cloud Recruiting

    California residents can find our applicant privacy notice on the careers page.
- kind: rejection
  from: "Jule Brandstetter <jule@fahrfuchs.example.org>"
  subject: "Danke für deinen Probetag"
  text: |
    Hi Moritz,

    wir haben heute im Team über gestern gesprochen. Alle mochten dich, und trotzdem ist der Funke nicht ganz übergesprungen. Du wünschst dir klare Abläufe, und bei uns ist ehrlicherweise noch jede Woche alles anders. Ich glaube, wir würden einander nicht glücklich machen, und möchte es deshalb hierbei belassen.

    Deine Trinkflasche steht noch hier, ich schicke sie dir zu.

    Alles Liebe für die Suche
    Jule
    Head of Operations, Fahrfuchs GmbH
- kind: interview
  from: "Finlo <finlo-jobs@m.personio.example.org>"
  subject: "On fait connaissance ?"
  text: |
    Bonjour Maxence,

    Ton parcours au support client nous a donné envie d'en savoir plus. Je te propose une visio de trente minutes pour te présenter Finlo, comprendre ce que tu cherches et répondre à tes questions sur le poste.

    Mon agenda est ici : https://rdv.finlo.example.org/ophelie

    Si aucun créneau ne convient, dis-le-moi et je pousserai les murs.

    Belle journée,
    Ophélie Garnaud
    Talent Acquisition Manager

    Finlo SAS, établissement de paiement, Paris
- kind: other
  from: "Outpatients <appointments@eastmarsh-trust.example.org>"
  subject: "Invitation to attend an assessment"
  text: |
    Dear Mr Kowalczyk,

    Following your referral, we would like to invite you to an initial assessment with our musculoskeletal team on Monday 16 June at 11.10am. Please report to reception in the Willow Building ten minutes early.

    The appointment lasts about forty minutes. Bring a list of your medicines and wear loose clothing so that we can examine your shoulder. If you cannot attend, tell us so the slot can be offered to someone else.

    Booking Centre
    Eastmarsh Hospitals Trust
- kind: confirmation
  from: "Markus Thielebein <thielebein@orbatec.example.org>"
  subject: "Kurzer Zwischenstand nach unserem Gespräch"
  text: |
    Hallo Frau Vukovic,

    ich hatte Ihnen für heute eine Entscheidung angekündigt und kann das leider nicht halten. Unser Geschäftsführer ist noch bis Mittwoch in Asien, und ohne ihn wird die Stelle im Qualitätsmanagement nicht vergeben.

    Sie sind weiterhin im Rennen. Weitere Termine oder Unterlagen brauchen wir von Ihnen nicht, nur noch ein paar Tage Geduld.

    Ein schönes Wochenende
    Markus Thielebein
    Personalreferent

    Orbatec Präzisionsteile GmbH, Villingen
- kind: rejection
  from: "Services du personnel <rh@horlogerie-vaucherel.example.org>"
  subject: "Votre postulation du 4 avril"
  text: |
    Monsieur,

    Nous nous référons à votre postulation en tant qu'horloger rhabilleur ainsi qu'à l'essai effectué dans nos ateliers. Au terme d'une réflexion approfondie, notre choix s'est porté sur une personne plus familière des grandes complications.

    Nous vous retournons vos certificats par pli séparé, à notre décharge, et vous souhaitons plein succès pour votre avenir professionnel.

    Avec nos meilleures salutations,
    Anne-Laure Jeanmairet
    Ressources humaines

    Manufacture Vaucherel SA, Le Locle
- kind: interview
  from: "Prof. Ingrid Solheimer <i.solheimer@tarnbridge.example.org>"
  subject: "your email about the research assistant job"
  text: |
    Dear Yusuf,

    I read your thesis chapter on the train and disagree with about a third of it, which is a good sign. Could you talk to me and my postdoc on Monday, 3pm our time? Have five slides ready on what you would do in your first six months in the post.

    HR will eventually send you something official-looking, but don't wait for it.

    Ingrid

    Professor of Economic Geography
    Tarnbridge University
    I work odd hours; please reply during yours.
- kind: other
  from: "Karrieremesse Südwest <tickets@karrieremesse-sw.example.org>"
  subject: "Ihre Einladung: 120 Arbeitgeber möchten Sie kennenlernen"
  text: |
    Guten Tag Herr Polat,

    am 11. und 12. Oktober öffnet die Karrieremesse Südwest wieder ihre Tore. Als Newsletter-Abonnent erhalten Sie freien Eintritt. Freuen Sie sich auf Vorträge, kostenlose Bewerbungsfotos und unseren beliebten Lebenslauf-Check.

    Ihr Ticket können Sie ab sofort herunterladen. Bringen Sie gern Freunde mit und reisen Sie am besten mit der Stadtbahn an.

    Wir sehen uns in Halle 4!
    Ihr Messeteam

    Newsletter abbestellen | Ausstellerliste | Impressum
- kind: confirmation
  from: "Énerlys <system@successfactors.enerlys.example.org>"
  subject: "Transfert de votre candidature"
  text: |
    Bonjour Madame Pradelle,

    L'offre 5521 « Chargé d'affaires raccordement » a été republiée sous la référence 5790 à la suite d'un changement d'organisation. Vous verrez donc l'ancienne annonce apparaître comme fermée dans votre espace.

    Rassurez-vous : votre candidature a été rattachée à la nouvelle référence et reste à l'étude. Vous n'avez pas besoin de postuler une seconde fois.

    Cordialement,
    Centre de services Recrutement

    Énerlys SA. Pour exercer vos droits, écrivez à notre délégué à la protection des données.
- kind: rejection
  from: "Mossgate Labs <mossgate-jobs@m.personio.example.org>"
  subject: "Mossgate x Adaeze"
  text: |
    Hi Adaeze,

    I'll get straight to it, since I know what it's like to skim these emails looking for the verdict: it's a no from us for the Growth Marketer role.

    The people we're taking to the next round have all managed paid budgets in B2B, and that was the deciding factor. Your newsletter, for what it's worth, has gained two subscribers from our office.

    Rooting for you,
    Finn Castellow
    Talent, Mossgate Labs

    Your data will be erased after 180 days.
- kind: interview
  from: "Grundschule am Anger <schulleitung@gs-anger.example.org>"
  subject: "Vertretungsstelle ab Februar"
  text: |
    Sehr geehrter Herr Lammerding,

    das Schulamt hat uns Ihre Bewerbung weitergeleitet. Wir würden Sie gern einmal vor der Klasse erleben: Könnten Sie am 16. Januar in der dritten Stunde eine kurze Mathematikeinheit in der 3a halten? Das Thema ist schriftliche Addition, es sind 23 Kinder.

    Im Anschluss setzen wir uns mit der Konrektorin zusammen und sprechen über die Stelle.

    Mit freundlichen Grüßen
    Sabine Uhlenbrock
    Rektorin, Grundschule am Anger
- kind: other
  from: "Syndic Immovère <gestion@immovere.example.org>"
  subject: "Convocation et appel à candidatures"
  text: |
    Madame, Monsieur,

    Vous trouverez ci-joint la convocation à l'assemblée générale de la résidence Les Cèdres, qui se tiendra le 24 juin à 18 h 30. L'ordre du jour porte notamment sur le contrat d'entretien de l'ascenseur et le ravalement de la façade.

    Deux sièges sont à pourvoir au conseil syndical ; les candidatures seront reçues en séance. En cas d'absence, pensez à retourner votre pouvoir signé.

    Cordialement,
    Thierry Lacassagne
    Gestionnaire de copropriété, Immovère
- kind: confirmation
  from: "State Personnel Board <noreply@jobs.state-personnel.example.org>"
  subject: "Notice of referral - Program Analyst 25-0877"
  text: |
    Dear Ms. Whitfeather,

    Your application has been reviewed for minimum qualifications and you have been found eligible. Your name has been referred to the selecting official along with those of other eligible applicants.

    Referral does not guarantee an interview or an offer. The hiring department has up to sixty days to complete its review, and you will be notified when the status of this announcement changes.

    Examination and Certification Unit

    Please retain this notice for your records. This mailbox is not monitored.
- kind: rejection
  from: "Datenschutz Recruiting <noreply@softgarden.pellmann.example.org>"
  subject: "Abschluss des Verfahrens und Löschung Ihrer Daten"
  text: |
    Guten Tag Herr Rademaker,

    die Position Industriemechaniker Instandhaltung, auf die Sie sich im März beworben haben, ist inzwischen anderweitig besetzt. Damit entfällt der Zweck, zu dem wir Ihre Unterlagen gespeichert haben. Sie werden in 90 Tagen automatisch entfernt.

    Wir danken Ihnen für Ihre Mühe und bedauern, dass es zu keiner Zusammenarbeit gekommen ist.

    Mit freundlichen Grüßen
    Personalabteilung

    Pellmann Umformtechnik GmbH, Hagen
    Bewerbermanagement bereitgestellt von softgarden
- kind: interview
  from: "Résidence Les Glycines <direction@ehpad-glycines.example.org>"
  subject: "Journée d'immersion"
  text: |
    Bonjour Madame Sow,

    Avant de prendre une décision sur le poste d'agent de service, nous aimerions que vous passiez une journée avec nous. Vous suivriez Martine le mardi 4 mars, de 8 h à 15 h, puis nous ferions le bilan ensemble dans mon bureau.

    La tenue et le déjeuner sont fournis. Dites-moi si la date vous convient afin que je prépare la convention.

    Bien cordialement,
    Laurent Chabrier-Noël
    Directeur, Résidence Les Glycines
- kind: other
  from: "Devon Achterly <d.achterly@pillarstone.example.org>"
  subject: "Reference request for Maya Lindqvist"
  text: |
    Dear Mr Forde,

    Maya Lindqvist has applied for the post of Office Manager with us and has named you as her former supervisor. She interviewed very well, and we are now taking up references.

    Would you be willing to complete the attached form about her duties and reliability? It should take no more than ten minutes, and we would be grateful to have it back by Friday.

    Kind regards,
    Devon Achterly
    HR Officer, Pillarstone Surveyors

    Your reply will be treated in confidence.
- kind: confirmation
  from: "Verlag Morgenrot <volontariat@morgenrot-verlag.example.org>"
  subject: "Nummer 287"
  text: |
    Liebe Frau Hagedorn-Li,

    so viele Bewerbungen um unser Lektoratsvolontariat sind bis heute eingetroffen, und Ihre ist die jüngste davon. Sie liegt wohlbehalten auf dem Stapel, samt Probegutachten.

    Wir lesen langsam, das ist eine Berufskrankheit. Rechnen Sie bitte nicht vor der Buchmesse mit Nachricht, danach aber ganz bestimmt. Bis dahin danken wir Ihnen, dass Sie an uns gedacht haben.

    Herzlich
    Ruth Kallenberg
    Verlagsassistenz

    Für unverlangt eingesandte Manuskripte übernehmen wir keine Haftung.
- kind: rejection
  from: "Bastide Ingénierie <talents@taleo.bastide-ing.example.org>"
  subject: "Stage de fin d'études - génie civil"
  text: |
    Bonjour Clément,

    Votre demande de stage a été transmise à nos trois agences du Sud-Ouest. Aucune d'elles ne dispose d'un tuteur disponible sur la période de février à juillet, et nous ne sommes par conséquent pas en mesure de vous accueillir.

    Nous espérons que vous penserez de nouveau à nous une fois votre diplôme obtenu.

    Bonne fin d'année universitaire,
    Le service Campus

    Bastide Ingénierie, société par actions simplifiée. Message envoyé automatiquement.
- kind: interview
  from: "Tessa Wainscott <tessa@harlowpeak.example.org>"
  subject: "Sorry we missed each other"
  text: |
    Hi Dominic,

    I waited on the line for a quarter of an hour this morning and then realised I'd sent the invitation in the wrong time zone. Entirely my fault.

    Can we try the screening call for the Customer Support Lead role again tomorrow at 11:00, your time in Lisbon? I've triple-checked. The same link will work, and if tomorrow is no good just name a day.

    Apologies again,
    Tessa Wainscott
    Recruiter, Harlow Peak Software
- kind: other
  from: "Finanzamt Nordheide <poststelle@fa-nordheide.example.org>"
  subject: "Ihre Anfrage zu Bewerbungskosten"
  text: |
    Sehr geehrter Herr Gollnick,

    die von Ihnen geltend gemachten Aufwendungen für einen Anzug konnten leider nicht berücksichtigt werden, auch wenn dieser für Vorstellungsgespräche angeschafft wurde. Bürgerliche Kleidung zählt zu den Kosten der privaten Lebensführung. Porto, Fotos und Fahrtkosten wurden dagegen wie erklärt anerkannt.

    Der Steuerbescheid geht Ihnen mit der Post zu. Bitte beachten Sie die dortige Rechtsbehelfsbelehrung.

    Mit freundlichen Grüßen
    Im Auftrag
    Frauke Behnsen
    Veranlagungsstelle
- kind: confirmation
  from: "Dotation <dotation@sante-troisrives.example.org>"
  subject: "Accusé de réception - affichage 25-INF-310"
  text: |
    Bonjour,

    Nous confirmons avoir reçu votre mise en candidature pour le poste de technicienne en informatique, temps complet, quart de jour. L'analyse des dossiers débutera à la fin de la période d'affichage.

    Veuillez noter que nous communiquerons uniquement avec les personnes retenues pour une entrevue. Vous pouvez modifier votre curriculum vitæ en ligne d'ici là.

    Merci de votre intérêt,
    Service de la dotation
    Centre de santé des Trois-Rives

    Notre établissement applique un programme d'accès à l'égalité en emploi.
- kind: rejection
  from: "Pupillage Committee <pupillage@ninegarden.example.org>"
  subject: "Pupillage 2026"
  text: |
    Dear Miss Achebe-Rowe,

    The Committee has now met to consider those seen in the second round. Chambers has two pupillages to offer and I am afraid that it has not proved possible to offer one of them to you.

    To have reached the last ten from a field of some three hundred is a considerable achievement, though I appreciate that this may be of little comfort today.

    Yours sincerely,
    Rupert Allingford
    Secretary to the Committee

    Nine Garden Chambers. This email may be privileged.
- kind: interview
  from: "Küchenwelt Sauter <jobs@softgarden.kuechen-sauter.example.org>"
  subject: "Terminauswahl zu Ihrer Bewerbung"
  text: |
    Guten Tag Herr Marchetti,

    Frau Sauter hat Ihnen Termine für ein persönliches Kennenlernen vorgeschlagen. Es geht um die Stelle als Küchenfachberater in Ulm.

    Montag, 5. Mai, 9:00 Uhr
    Mittwoch, 7. Mai, 14:30 Uhr
    Freitag, 9. Mai, 11:00 Uhr

    Bitte wählen Sie im Portal einen davon aus oder klicken Sie auf „Keiner passt“. Eigene Planungsbeispiele dürfen Sie gern mitbringen.

    Ihr Team der Küchenwelt Sauter

    Sauter Einrichtungs-GmbH, Amtsgericht Ulm
- kind: other
  from: "Les Paniers Solidaires <benevoles@paniers-solidaires.example.org>"
  subject: "Votre inscription à la collecte"
  text: |
    Bonjour Aurélien,

    Merci de vous être proposé pour donner un coup de main à la collecte alimentaire ! Vous êtes inscrit le samedi 29 novembre de 9 h à 12 h, à l'entrée du supermarché des Prés. Monique vous remettra un gilet orange et des sacs.

    Habillez-vous chaudement, on est en plein courant d'air. Un pot réunira tous les bénévoles le soir à la salle des fêtes.

    À bientôt,
    L'équipe des Paniers Solidaires
- kind: confirmation
  from: "Wrenfield Hotels <careers@softgarden.wrenfield.example.org>"
  subject: "We already have this one"
  text: |
    Dear Ms Petrakis,

    It looks as though you applied twice for the Night Auditor position at Wrenfield Berlin. We have removed the duplicate, which is why one entry now shows as "closed" in your account.

    Your original application from 2 September remains active and is with the Front Office Manager for review. We've attached the newer version of your CV to it.

    Kind regards,
    People & Culture
    Wrenfield Hotels

    Information on data processing is available in the applicant portal.
- kind: rejection
  from: "Spedition Haverkost <w.haverkost@haverkost.example.org>"
  subject: "AW: Nachfrage"
  text: |
    Tag Herr Bilgin,

    die Stelle ist seit letzter Woche weg. Hätte Ihnen jemand schreiben sollen, ist im Tagesgeschäft untergegangen, Entschuldigung dafür. An Ihren Papieren lag es nicht, der andere war einfach schneller.

    Gruß
    W. Haverkost
    Haverkost Spedition und Lagerei e. K.

    > Sehr geehrter Herr Haverkost,
    > ich hatte mich am 3. Juni als Disponent beworben und würde
    > mich über eine Einladung zum Gespräch sehr freuen.
    > Gibt es schon einen neuen Stand?
- kind: interview
  from: "Orchestre de la Côte d'Albâtre <regie@orchestre-albatre.example.org>"
  subject: "Recrutement second hautbois - ordre de passage"
  text: |
    Madame,

    Votre dossier ayant été accepté, vous êtes attendue le lundi 17 novembre à 8 h 45 à l'auditorium pour les auditions du poste de second hautbois en CDI. L'ordre de passage sera tiré au sort et le premier tour se déroulera derrière paravent.

    Un pianiste et une salle de chauffe seront à votre disposition. Les traits d'orchestre figurent en pièce jointe.

    Musicalement,
    Damien Quesnelle
    Régisseur général

    Établissement public de coopération culturelle
- kind: other
  from: "DevHarbour Conference <cfp@devharbour.example.org>"
  subject: "Decision on your proposal"
  text: |
    Hi Noor,

    Thank you for applying to speak at DevHarbour. We had 410 proposals for 36 slots, and after much debate we won't be moving forward with "Postgres for the Impatient" this year. The reviewers liked it, but we already had several strong database talks.

    As a thank-you, the code SPEAKUP gives you the early-bird ticket price. Lightning talk sign-ups open on the first morning.

    Hope to see you there,
    The Programme Committee

    DevHarbour is a volunteer-run community event.
- kind: confirmation
  from: "Tannhoff Automotive <system@successfactors.tannhoff.example.org>"
  subject: "Bewerbungseingang / Werkstudent Controlling"
  text: |
    Hallo Luis,

    der erste Schritt ist geschafft, deine Unterlagen sind in unserem System. Zunächst prüfen wir die formalen Voraussetzungen, danach schaut die Fachabteilung darauf. Das dauert zusammen meist drei Wochen.

    Tipps für ein mögliches späteres Interview und Antworten auf häufige Fragen findest du auf unserer Karriereseite. Deine Referenznummer lautet 118204.

    Viele Grüße
    Dein Student Recruiting Team

    Tannhoff Automotive SE, Sitz Ingolstadt
    Vorstand: Ralf Eschenlohr, Dr. Mina Farahani
- kind: rejection
  from: "Aline Coudray <aline@ateliers-coudray.example.org>"
  subject: "Après réflexion"
  text: |
    Chère Justine,

    J'ai repoussé ce message tout le week-end. Vous avez de l'or dans les mains, vos finitions sont superbes. Mais à deux heures de route de l'atelier, matin et soir, je sais comment cela se termine, et j'ai préféré embaucher une couturière du village.

    Ne m'en veuillez pas trop. Je vous renvoie vos échantillons demain, bien emballés.

    Avec toute mon estime,
    Aline Coudray
    Ateliers Coudray, tapisserie d'ameublement
- kind: interview
  from: "Recruitment <join@westmoor-fire.example.org>"
  subject: "Wholetime Firefighter - stage 3"
  text: |
    Dear Candidate 0418,

    You have passed the online stage and are required to attend practical selection tests at Brackley Road Training Centre on 8 April at 08:00. These include a ladder climb, an equipment carry and an enclosed-space exercise.

    Bring sports kit, water and the signed health declaration. Protective clothing will be issued. We regret that alternative dates cannot be offered except on medical grounds.

    Regards,
    Watch Manager Ceri Maddocks
    Westmoor Fire and Rescue

    Test your smoke alarm weekly.
- kind: other
  from: "Fitwerk Studio <team@fitwerk.example.org>"
  subject: "Dein Probetag steht!"
  text: |
    Hi Svenja,

    wir freuen uns, dich kennenzulernen! Dein kostenloser Probetag ist für Samstag ab 10 Uhr eingetragen. Trainer Marco führt zuerst ein kurzes Gespräch mit dir über deine Ziele und zeigt dir dann die Geräte. Sauna und Kurse sind inklusive.

    Bring bitte Handtuch, saubere Turnschuhe und ein Vorhängeschloss mit. Wenn du am selben Tag Mitglied wirst, entfällt die Aufnahmegebühr.

    Sportliche Grüße
    Dein Fitwerk-Team

    Fitwerk Studio GmbH, täglich 6 bis 23 Uhr
- kind: rejection
  from: "Télécom Azurine <azurine@myworkday.example.org>"
  subject: "Mise à jour de votre candidature JR0931"
  text: |
    Bonjour Mehdi,

    Vous avez indiqué dans notre questionnaire ne pas être titulaire du permis B. Celui-ci étant indispensable pour le poste de technicien fibre, votre candidature a été écartée à l'étape de présélection.

    Nos centres de relation client proposent régulièrement des emplois sans déplacement ; n'hésitez pas à les consulter. Vous pouvez demander qu'une décision automatisée soit réexaminée par un recruteur.

    Cordialement,
    Azurine Recrutement

    Notification envoyée par Workday pour le compte de Télécom Azurine.
- kind: interview
  from: "Helena Brightwater <helena@brightwater-partners.example.org>"
  subject: "Breakfast with the Chair"
  text: |
    Dear Simon,

    The nominations committee has narrowed the field for Chief Operating Officer to three. Before the formal panel, Dame Philippa would like an hour with each of you, and suggests breakfast at her club on the 9th at eight.

    She will call it informal. Please treat it as an interview. My assistant will send the address and the latest annual report once you confirm.

    Yours ever,
    Helena

    Brightwater Partners, Executive Search
    Strictly private and confidential
- kind: other
  from: "Kleinmarkt <nachricht@kleinmarkt.example.org>"
  subject: "Antwort zu „Damenrad 28 Zoll“"
  text: |
    Hallo Ines,

    du hast eine neue Nachricht von Wolfgang:

    „Danke für Ihr Interesse und das Angebot. Ich habe mich leider für eine andere Interessentin entschieden, die das Rad heute noch abholt. Unser Termin morgen hat sich damit erledigt. Viel Erfolg bei der weiteren Suche!“

    Antworte direkt in der App. Zu deiner Sicherheit: Gib niemals Bankdaten oder Ausweiskopien an andere Nutzer weiter.

    Dein Kleinmarkt-Team
    Impressum | Benachrichtigungen verwalten
- kind: rejection
  from: "Lycée Sainte-Colombe <direction@lycee-stecolombe.example.org>"
  subject: "Suppléance en espagnol"
  text: |
    Madame,

    Je vous remercie de vous être rendue disponible si rapidement pour notre entretien. Le rectorat vient d'affecter un professeur titulaire sur ces heures, ce qui prime sur tout recrutement de contractuel. Je ne peux donc pas vous confier le poste, contrairement à ce que j'espérais.

    J'ai parlé de vous en bons termes à mes collègues du bassin.

    Respectueusement,
    Benoît Harismendy
    Chef d'établissement

    Lycée Sainte-Colombe, sous contrat d'association avec l'État
- kind: interview
  from: "Ferrowby Engineering <system@successfactors.ferrowby.example.org>"
  subject: "Updated location for 21 January"
  text: |
    Dear Ms Chaudhri,

    Because of the rail strike announced for next week, your interview for Project Planner will now be held by video rather than at our Derby site. The date and time are unchanged: 21 January, 14:00 to 15:00.

    The joining link is in the attached calendar file. Please have your passport to hand, as we will ask you to show it on camera at the start.

    Kind regards,
    Interview Scheduling Team

    Ferrowby Engineering plc, registered in England.
- kind: other
  from: "Lebenslaufwerk <info@lebenslaufwerk.example.org>"
  subject: "Wir haben Ihre Bewerbungsunterlagen erhalten"
  text: |
    Guten Tag Frau Mertesack,

    vielen Dank für Ihre Bestellung des Pakets „Korrektur Plus“. Ihr Lebenslauf und Ihr Anschreiben sind bei uns eingegangen und werden nun von einer Lektorin geprüft. Die überarbeitete Fassung erhalten Sie innerhalb von drei Werktagen.

    Den Betrag von 79 Euro haben wir Ihrer Kreditkarte belastet; die Rechnung finden Sie im Anhang.

    Freundliche Grüße
    Ihr Lebenslaufwerk

    Es gelten unsere AGB. Die Widerrufsbelehrung liegt dieser Nachricht bei.
- kind: other
  from: "Médiathèque de Brassac <prets@mediatheque-brassac.example.org>"
  subject: "Votre réservation est disponible"
  text: |
    Bonjour Monsieur Vialatte,

    Les documents que vous avez réservés vous attendent à l'accueil jusqu'au samedi 15 mars :

    - Réussir ses entretiens d'embauche, édition 2024
    - Le Potager des paresseux débutants

    Nous vous rappelons par ailleurs qu'une bande dessinée est en retard de six jours sur votre carte. Vous pouvez la déposer dans la boîte de retour, accessible jour et nuit.

    Bonnes lectures,
    L'équipe de la médiathèque
    Ouverture du mardi au samedi
- kind: rejection
  from: "Vantor Mining Careers <vantor@taleo.example.org>"
  subject: "Graduate Geologist - Kalgoorlie"
  text: |
    Hi Lachlan,

    Thanks for putting your hand up for our Graduate Geologist intake. The calibre of applicants was very high this year and, having weighed everything up, we won't be progressing you any further.

    We know a lot of effort goes into applying and we don't take that lightly. Vacation work is advertised each August should you wish to try another route in.

    Regards,
    Vantor Talent Team

    Vantor acknowledges the Traditional Owners of the lands on which we operate.
- kind: interview
  from: "Forschungszentrum Altmoor <personal@fz-altmoor.example.org>"
  subject: "Doktorandenstelle Batteriematerialien - Vortrag und Gespräch"
  text: |
    Sehr geehrte Frau Iordanou,

    Herr Professor Wendt möchte Sie am 3. Dezember in seiner Arbeitsgruppe begrüßen. Geplant ist um 10 Uhr ein zwanzigminütiger Vortrag über Ihre Masterarbeit, danach folgen Laborführung und Bewerbungsgespräch. Gegen 14 Uhr sind Sie fertig.

    Die Bahnfahrt zweiter Klasse erstatten wir; das Formular liegt bei. Bitte teilen Sie mir bis Montag den Titel Ihres Vortrags mit.

    Mit freundlichen Grüßen
    Elke Sauerbrei
    Institutssekretariat

    Forschungszentrum Altmoor GmbH
- kind: other
  from: "Transitions Compétences <dossiers@transitions-competences.example.org>"
  subject: "Votre projet de reconversion : décision de la commission"
  text: |
    Monsieur,

    La commission paritaire du 16 octobre a examiné votre demande de financement pour la formation de développeur web. Malgré la cohérence de votre projet professionnel, elle n'a pas pu y répondre favorablement, l'enveloppe budgétaire ayant été attribuée à des dossiers prioritaires.

    Vous disposez de deux mois pour former un recours. Un conseiller peut vous aider à rechercher d'autres aides.

    Veuillez agréer nos salutations distinguées.

    Le service instruction
    Transitions Compétences, association paritaire
- kind: confirmation
  from: "World Relief Logistics <erecruit@wrl.example.org>"
  subject: "Vacancy notice 2025/LOG/41"
  text: |
    Dear Applicant,

    This message confirms that your application for Logistics Officer (P-2), Nairobi, was received before the deadline. It will be screened against the criteria in the vacancy notice.

    Our selection procedures can take up to four months and may include a written test and a competency-based interview. Only candidates under serious consideration will be contacted. Please keep your personal history form up to date.

    Division of Human Resources

    The organisation does not charge fees or request bank details from applicants.
- kind: rejection
  from: "Pfarramt St. Kilian <pfarramt@st-kilian.example.org>"
  subject: "Stelle im Pfarrbüro"
  text: |
    Liebe Frau Nothelfer,

    der Kirchenvorstand hat am Dienstagabend getagt und sich die Sache nicht leicht gemacht. Am Ende fiel die Abstimmung mit fünf zu vier Stimmen für Ihre Mitbewerberin aus.

    Ich danke Ihnen für das offene Gespräch und Ihre Bereitschaft, sich in unserer Gemeinde einzubringen. Ihre Mappe liegt im Büro zur Abholung bereit. Für Ihren weiteren Weg wünsche ich Ihnen Gottes Segen.

    Ihr
    Pfarrer Ansgar Wehrle
    Kirchengemeinde St. Kilian
- kind: interview
  from: "Agence Proxim'Emploi <rouen@proximemploi.example.org>"
  subject: "URGENT - demain 9 h"
  text: |
    Bonjour Madame Lefrançois,

    Bonne nouvelle, le client a vu votre CV et veut vous voir dès demain à 9 h pour le poste d'assistante ADV. Adresse : société Normapal, zone des Deux-Rives, demander Madame Hurel.

    Regardez leur site ce soir et n'abordez pas le salaire, je m'en charge. Confirmez-moi vite par SMS ou par mail, et appelez-moi en sortant.

    Je croise les doigts,
    Jessica Morvillez
    Proxim'Emploi Rouen, intérim et placement
- kind: other
  from: "Northgate Building Society <mortgages@northgate-bs.example.org>"
  subject: "Your application is still under review"
  text: |
    Dear Mr and Mrs Ellery,

    We wanted to let you know that your application is progressing and is now with one of our underwriters. The valuation of the property was carried out on Tuesday and we expect the report shortly.

    We are receiving a high volume of applications, so a decision may take a further ten working days. There is no need to call.

    Yours sincerely,
    Mortgage Services

    Your home may be repossessed if you do not keep up repayments.
- kind: confirmation
  from: "Elektro Wimbauer <chef@elektro-wimbauer.example.org>"
  subject: "Re: Bewerbung Elektriker"
  text: |
    Hallo Herr Haddadi,

    ist angekommen, danke. Ich bin diese Woche auf einer Baustelle in Passau und habe nur das Handy dabei, darauf kann ich Ihre Zeugnisse schlecht lesen. Am Wochenende schaue ich mir alles am Rechner an und sage Ihnen dann, wie es weitergeht.

    Gruß
    Sepp Wimbauer
    Elektromeister

    > Sehr geehrter Herr Wimbauer, im Anhang sende ich Ihnen
    > meine Bewerbung und die Anerkennung meines Abschlusses.

    Von unterwegs gesendet
- kind: rejection
  from: "Musée des Arts du Fleuve <administration@musee-fleuve.example.org>"
  subject: "Chargé(e) de médiation - information aux candidats"
  text: |
    Madame, Monsieur,

    Vous êtes plus de deux cents à avoir répondu à notre annonce, ce qui nous oblige à ce message collectif. Les six personnes reçues en entretien ont été prévenues par téléphone la semaine dernière. Si vous lisez ces lignes, c'est que votre dossier ne fait pas partie de cette sélection.

    Nous mesurons le travail que représente chaque lettre et vous en remercions sincèrement.

    Irène Salvagnac
    Secrétaire générale
    Musée des Arts du Fleuve
- kind: interview
  from: "Lumen Orchard <no-reply@greenhouse.lumenorchard.example.org>"
  subject: "We changed our minds"
  text: |
    Hi Theodora,

    Three weeks ago we told you we wouldn't be moving ahead with your application for Product Analyst. Since then a second headcount has been approved, and yours was the first name the hiring manager brought up.

    If you're still looking and can forgive the U-turn, she would love to meet you for 45 minutes this week. Would Wednesday or Thursday afternoon work?

    Hopefully yours,
    Mack Delacorte
    Senior Recruiter, Lumen Orchard Inc.
- kind: other
  from: "Bürgeramt Mitte <termin@buergeramt-mitte.example.org>"
  subject: "Ihr Termin am 12.08., Vorgang 55-2091"
  text: |
    Guten Tag Herr Achterfeld,

    Sie haben folgenden Termin gebucht: Beantragung eines Führungszeugnisses, Dienstag, 12. August, 8:48 Uhr, Wartebereich 2. Persönliches Erscheinen ist erforderlich.

    Bitte bringen Sie Ihren Ausweis mit. Für ein erweitertes Führungszeugnis benötigen wir zusätzlich die schriftliche Aufforderung des Arbeitgebers. Die Gebühr von 13 Euro kann nur mit Karte bezahlt werden.

    Falls Sie den Termin nicht wahrnehmen können, geben Sie ihn bitte online frei.

    Ihr Bürgeramt
- kind: confirmation
  from: "Vélocité <no-reply@greenhouse.velocite.example.org>"
  subject: "Pas encore de réponse, mais des nouvelles"
  text: |
    Bonjour Soraya,

    Nous nous étions engagés à ne jamais laisser un candidat plus de quinze jours sans message, alors voici le point : ta candidature au poste de Responsable d'atelier a passé la première lecture et attend maintenant l'avis du manager.

    Rien n'est décidé, ni dans un sens ni dans l'autre. Prochain message au plus tard le 28.

    Merci de ta patience,
    L'équipe People de Vélocité

    Tu peux retirer ta candidature à tout moment depuis ton espace.
- kind: rejection
  from: "Owen Tremlett <owen@tremlett-architects.example.org>"
  subject: "Portfolio"
  text: |
    Dear Ms Nakagawa,

    What lovely drawings. The boathouse in particular went round the whole studio.

    I wish I had a desk to give you. Two of our larger projects have stalled at planning and I am struggling to keep the people I already have busy, so taking on a Part II assistant is out of the question this year.

    Do keep drawing by hand. Hardly anyone does.

    Kind regards,
    Owen Tremlett

    Tremlett Architects, chartered practice, Ludlow
- kind: interview
  from: "Rheinblick Energie <system@successfactors.rheinblick.example.org>"
  subject: "Eingangsbestätigung und Termin"
  text: |
    Sehr geehrter Herr Wollny,

    vielen Dank für Ihre Bewerbung als Netzmonteur, die gestern bei uns eingegangen ist. Normalerweise bitten wir an dieser Stelle um einige Wochen Geduld. Da unser Meister ab dem 20. im Urlaub ist, machen wir es kürzer: Können Sie sich schon diesen Donnerstag um 8 Uhr im Betriebshof vorstellen?

    Eine kurze Zusage per Mail genügt.

    Freundliche Grüße
    Tanja Imhäuser
    Personalbetreuung

    Rheinblick Energie AG, Sitz Koblenz
- kind: other
  from: "Cadréo <conseils@cadreo.example.org>"
  subject: "« Nous ne donnerons pas suite » : comment rebondir"
  text: |
    Bonjour Philippe,

    Un refus n'est jamais agréable, mais il peut devenir utile. Au sommaire de votre lettre de la semaine :

    - Trois phrases pour demander un retour au recruteur
    - Faut-il relancer après un entretien ?
    - Salaires des cadres : notre baromètre par région

    Retrouvez aussi le témoignage de Sandrine, embauchée à 56 ans après quatre-vingts candidatures.

    Bonne lecture,
    La rédaction de Cadréo

    Vous êtes abonné à notre lettre carrière. Se désinscrire.
- kind: confirmation
  from: "Nursing Recruitment <stalbric@myworkday.example.org>"
  subject: "RN, Pediatric ICU (Nights) - application received"
  text: |
    Dear Marisol,

    Thank you for choosing St. Albric Health. We have your application and are verifying your license with the state board, which is a routine step for all nursing applicants. After that, a nurse recruiter will review your experience with the unit manager.

    You can follow along in your candidate account. Please allow up to fourteen days before contacting us.

    With appreciation,
    Nursing Talent Acquisition

    St. Albric Health is a tobacco-free employer. This message contains no patient information.
- kind: rejection
  from: "Pixelhain <pixelhain-jobs@m.personio.example.org>"
  subject: "Wow, Tabea!"
  text: |
    Hallo Tabea,

    was für ein Showreel! Wir haben es gleich zweimal angesehen und danken dir, dass du es mit uns geteilt hast.

    Für die Stelle im Motion Design brauchen wir allerdings jemanden mit Schwerpunkt 3D, und da waren andere näher dran. Wir gehen deshalb ohne dich in die nächste Runde. Folge uns gern, damit du keine neue Ausschreibung verpasst.

    Bleib kreativ
    Rike vom People-Team

    Pixelhain GmbH, Berlin. Deine Daten löschen wir nach sechs Monaten.
- kind: interview
  from: "Pharmacie du Beffroi <titulaire@pharmacie-beffroi.example.org>"
  subject: "Re: Re: préparatrice"
  text: |
    Bonjour,

    Aucun souci, les enfants malades passent avant tout. Disons alors samedi à 12 h 45, juste après la fermeture, nous serons plus tranquilles pour parler. Sonnez à la porte de garde.

    Bon rétablissement au petit,
    Dr Isabelle Wallaert
    Pharmacie du Beffroi

    > Madame, je suis vraiment désolée, mon fils a de la fièvre
    > et je ne pourrai pas venir à l'entretien d'embauche de
    > cet après-midi. Serait-il possible de le décaler ?
- kind: other
  from: "Quiz Night Casting <casting@tallpoppy-tv.example.org>"
  subject: "You've made the shortlist!"
  text: |
    Hi Graham,

    We loved your application to be a contestant on Beat the Clock! The next step is a twenty-minute video chat with one of our researchers, including a quick general knowledge round.

    Are you free on Tuesday or Wednesday evening? Reaching this stage doesn't guarantee a place on the show, and please keep it off social media for now.

    Best,
    Saffron Keeley
    Casting Team, Tall Poppy Television

    Contestants must be 18 or over. Prize rules apply.
- kind: confirmation
  from: "Kantonsspital Seeland <hr@ks-seeland.example.org>"
  subject: "Ihre Bewerbung als Fachfrau Gesundheit"
  text: |
    Guten Tag Frau Berisha

    Es freut uns, dass Sie sich eine Zukunft in unserem Spital vorstellen können. Ihr Dossier haben wir erhalten und an die zuständige Stationsleitung weitergeleitet. Die Durchsicht wird etwa zwei Wochen beanspruchen.

    Referenzen holen wir nur nach Rücksprache mit Ihnen ein. Bei Fragen zum Stand erreichen Sie uns jeweils vormittags.

    Besten Dank für Ihre Geduld und freundliche Grüsse
    Nadja Aebersold
    HR-Fachfrau

    Kantonsspital Seeland, Human Resources
- kind: rejection
  from: "Xavier Montclar <x.montclar@montclar-associes.example.org>"
  subject: "Point sur la mission Direction commerciale"
  text: |
    Cher Monsieur,

    Mon client a arrêté hier sa liste finale. J'ai défendu votre dossier, mais le président tient à un homme ou une femme du sérail, et votre parcours hors de l'agroalimentaire l'a fait hésiter. Vous pouvez donc vous considérer comme libre de tout engagement à notre égard.

    J'ai eu grand plaisir à faire votre connaissance et ne vous perds pas de vue.

    Bien à vous,
    Xavier Montclar
    Montclar et Associés, approche directe
- kind: interview
  from: "Linguara Vendor Team <talent@linguara.example.org>"
  subject: "In-house translator: timed test"
  text: |
    Dear Ms Oyelaran,

    Your CV meets our requirements for the in-house German to English position, and we'd like you to sit our translation test. You will receive two passages of about 300 words at an agreed time and have two hours to return them.

    Which morning next week would suit you? Dictionaries are allowed; machine translation is not. The texts are used for assessment only.

    Kind regards,
    Piet Vandersloot
    Language Quality Lead

    Linguara Ltd, London and Utrecht
- kind: other
  from: "Studierendenwerk Ellerstadt <wohnen@stw-ellerstadt.example.org>"
  subject: "Bewerbung Nr. 20931 - bitte bestätigen"
  text: |
    Guten Tag Jonas Perlach,

    Ihre Bewerbung um einen Wohnheimplatz zum Wintersemester wird weiterhin auf unserer Warteliste geführt. Bitte bestätigen Sie innerhalb von sieben Tagen, dass Sie noch interessiert sind; andernfalls wird sie gelöscht.

    Die Wartezeit für Einzelapartments beträgt derzeit zwei Semester. Wenn Sie auch WG-Zimmer ankreuzen, steigen Ihre Chancen deutlich.

    Mit freundlichen Grüßen
    Abteilung Studentisches Wohnen

    Studierendenwerk Ellerstadt, Anstalt des öffentlichen Rechts
- kind: confirmation
  from: "Emploirama <candidatures@emploirama.example.org>"
  subject: "Le recruteur a ouvert votre candidature"
  text: |
    Bonjour Nathalie,

    La société Cartonnages Rivet a consulté aujourd'hui la candidature que vous lui avez envoyée le 6 mai pour le poste de comptable fournisseurs. Son statut est passé à « en cours d'étude ».

    Cette entreprise répond en moyenne sous neuf jours. Vous serez avertie dès qu'elle aura pris une décision ; aucune démarche n'est nécessaire d'ici là.

    Bonne chance,
    L'équipe Emploirama

    Gérer les notifications de suivi depuis votre compte.
- kind: rejection
  from: "Ardent Rail Resourcing <ardentrail@myworkday.example.org>"
  subject: "Trainee Conductor - we didn't hear from you"
  text: |
    Dear Connor,

    We invited you to complete a video interview by 5 May and sent a reminder two days before. As no recording was submitted, we have ended your application and you will not be considered for this intake.

    We understand that circumstances change. You are free to apply for other vacancies now, or for this role again after six months.

    Kind regards,
    Resourcing Team

    Ardent Rail Ltd. This is an automated notification from our recruitment system.
- kind: interview
  from: "Tierarztpraxis Dr. Ohlendiek <praxis@ohlendiek.example.org>"
  subject: "Ihre Mail von gestern"
  text: |
    Hallo Frau Jessulat,

    ans Telefon bekomme ich Sie nicht, also auf diesem Weg. Wir suchen tatsächlich noch eine TFA, und was Sie über Ihre OP-Erfahrung schreiben, klingt gut. Schauen Sie doch morgen in der Mittagspause herein, so gegen eins. Dann beschnuppern wir uns, und Sie lernen die Kolleginnen kennen.

    Wenn ein Notfall dazwischenkommt, müssen Sie eventuell kurz warten.

    Viele Grüße
    Karen Ohlendiek
    Fachtierärztin für Kleintiere
- kind: other
  from: "Auto-école du Mail <secretariat@autoecole-mail.example.org>"
  subject: "Résultat de votre épreuve"
  text: |
    Bonjour Océane,

    Le résultat est tombé ce matin et il est malheureusement défavorable. L'inspecteur a noté un refus de priorité au rond-point, ce qui est éliminatoire, alors que le reste de la conduite était très correct.

    Ne vous découragez pas, beaucoup de candidats réussissent la deuxième fois. Passez au bureau pour que nous programmions quatre heures de leçon et demandions une nouvelle date.

    À bientôt,
    Christelle
    Auto-école du Mail, établissement agréé
- kind: confirmation
  from: "Headteacher's PA <pa@oldcastle-academy.example.org>"
  subject: "Teacher of Physics"
  text: |
    Dear Mr Devereux,

    Thank you for your completed application form and letter, which arrived safely this morning. I notice that the year between your degree and your training is not accounted for; could you send me a line explaining it? We have to ask everybody about gaps.

    The Head will read all applications after the closing date on Monday and I will be in touch after that.

    Kind regards,
    Wendy Scarfield
    Oldcastle Academy

    We are committed to safeguarding children.
- kind: rejection
  from: "Magistrat Sankt Florin <personalservice@sanktflorin.example.org>"
  subject: "GZ PS-2025/318, Verständigung"
  text: |
    Sehr geehrter Herr Mag. Prohaska,

    wir beziehen uns auf Ihre Teilnahme am Hearing für den Dienstposten eines Referenten im Kulturamt. Die Objektivierungskommission hat eine andere Person erstgereiht, und der Stadtsenat ist diesem Vorschlag gefolgt.

    Auf Wunsch halten wir Ihre Bewerbung ein Jahr in Evidenz. Wir ersuchen um Verständnis und danken für Ihr Interesse am städtischen Dienst.

    Mit freundlichen Grüßen
    Für den Bürgermeister
    Dr. Waltraud Ebenbichler

    Dieses Dokument wurde amtssigniert.
- kind: interview
  from: "Assurial Campus <campus@taleo.assurial.example.org>"
  subject: "Vos identifiants pour les tests de sélection"
  text: |
    Bonjour Valentin,

    Dans le cadre de votre candidature au poste de chargé d'études actuarielles, nous vous demandons de passer deux évaluations en ligne : raisonnement numérique (25 minutes) et anglais professionnel (20 minutes).

    Connectez-vous avant dimanche minuit sur https://evaluation.assurial.example.org avec votre adresse électronique. Une fois lancé, un test ne peut pas être interrompu. Les résultats vous seront restitués personnellement.

    Bonne réussite,
    L'équipe Recrutement

    Assurial, société d'assurance mutuelle à cotisations variables
- kind: other
  from: "Payroll <payroll@dunmarrow.example.org>"
  subject: "Your leaver documents"
  text: |
    Dear Ms Faraday,

    Following the end of your employment on 31 March, please find attached your final payslip and tax statement. The payment includes four and a half days of untaken holiday.

    Our records show that a laptop charger and your door pass are still outstanding; a prepaid envelope is on its way. Future employers can request a reference from this address.

    We wish you every success in your job search.

    Payroll and Benefits
    Dunmarrow Publishing Ltd
- kind: confirmation
  from: "Grünwerk Landschaftsbau <gruenwerk-jobs@m.personio.example.org>"
  subject: "Deine Initiativbewerbung"
  text: |
    Hallo Henning,

    du hast dich bei uns beworben, ohne dass wir etwas ausgeschrieben hatten. Das gefällt uns! Ich habe deine Unterlagen heute an unsere drei Bauleiter verteilt und sie gefragt, wo im Frühjahr jemand gebraucht wird.

    Versprechen kann ich noch nichts, abgelehnt ist aber auch nichts. Sobald ich alle Antworten beisammen habe, schreibe ich dir wieder.

    Grüne Grüße
    Steffi Rautenkranz
    Personal

    Grünwerk Landschaftsbau GmbH, Lüneburg
- kind: rejection
  from: "Talents Brasserive <rh@brasserive.example.org>"
  subject: "Merci pour cette belle rencontre"
  text: |
    Bonjour Quentin,

    Toute l'équipe a apprécié ta journée d'essai à l'embouteillage, ta ponctualité comme ta bonne humeur. Nous avions deux excellents candidats pour une seule paire de bottes, et c'est l'autre qui les chaussera, grâce à son habilitation électrique.

    Ta journée te sera réglée en fin de mois. Un carton de notre ambrée t'attend à la boutique, c'est la moindre des choses.

    Amitiés,
    Margaux Delplanque
    Cogérante, Brasserive
- kind: interview
  from: "Scheduling <meetings@calendar.tidewell.example.org>"
  subject: "Confirmed: Intro call with Ruth Anselm on Mon 3 Feb"
  text: |
    Hi Viktor,

    Your event has been scheduled.

    Event type: Candidate intro call (25 min)
    Role: Finance Business Partner
    When: Monday 3 February, 12:30 CET
    Where: Ruth will phone the number you provided

    Note from your host: I'll ask about your current role, what you want next and your salary range. Find somewhere you can talk freely.

    Need to make a change? Use the reschedule or cancel links in your calendar entry.

    Tidewell Marine Insurance
- kind: other
  from: "Reisebüro Fernweh <buchung@fernweh-reisen.example.org>"
  subject: "Wir bedauern sehr"
  text: |
    Sehr geehrte Frau Castellan,

    gern hätten wir Ihnen eine andere Nachricht geschickt. Die Wanderreise durch Madeira ab dem 9. Oktober war stärker gefragt als erwartet, und der letzte freie Platz wurde kurz vor Eingang Ihrer Anfrage anderweitig vergeben.

    Für den Termin zwei Wochen später gibt es noch Einzelzimmer. Sollen wir Ihnen eines unverbindlich bis Freitag reservieren?

    Mit freundlichen Grüßen
    Olaf Brinkhege
    Reisebüro Fernweh, Inhaberin Gesa Tamm
- kind: confirmation
  from: "Laboratoire Géosphère <direction@geosphere-labo.example.org>"
  subject: "Re: Candidature post-doctorat sismologie"
  text: |
    Chère Madame,

    Bien reçu, merci, ainsi que les deux lettres de recommandation arrivées séparément. Je m'interdis de lire les dossiers avant la clôture du 30 avril, par souci d'équité, et ne peux donc rien vous dire de vos chances.

    Nous serons trois à les évaluer début mai. Vous aurez une réponse dans tous les cas.

    Bien cordialement,
    Jean-Baptiste Orlhac
    Directeur de recherche, Laboratoire Géosphère

    > Veuillez trouver ci-joint mon CV et mon projet de recherche.
- kind: rejection
  from: "HireNest Applications <status@hirenest.example.org>"
  subject: "An update from Belmarsh Dental Group"
  text: |
    Hello Aisha,

    Belmarsh Dental Group has finished reviewing applicants for Receptionist (part time) and has marked your application as "not selected". The employer did not include a personal message.

    Don't let it slow you down. Here are similar jobs you can apply to with one click:

    Front Desk Coordinator, Ivy Lane Clinic
    Medical Secretary, Parkway Surgery

    The HireNest Team

    HireNest is not involved in employers' hiring decisions. Manage application notifications in your settings.
- kind: interview
  from: "Jobwerk Direkt <kassel@jobwerk-direkt.example.org>"
  subject: "Bitte um Rückruf"
  text: |
    Guten Tag Frau Sobotka,

    zu Ihrer Bewerbung als Kreditorenbuchhalterin würde ich gern ein etwa viertelstündiges Telefoninterview mit Ihnen führen. Leider erreiche ich immer nur Ihre Mailbox.

    Nennen Sie mir bitte zwei Zeitfenster bis Ende der Woche, in denen Sie ungestört sprechen können. Ich bin täglich von 8 bis 18 Uhr am Platz und richte mich nach Ihnen.

    Freundliche Grüße
    Pascal Wiedenroth
    Recruiter Finance

    Jobwerk Direkt GmbH, Niederlassung Kassel
- kind: other
  from: "Agence Clés du Sud <location@clesdusud.example.org>"
  subject: "Nous avons bien reçu votre dossier de candidature"
  text: |
    Bonjour Monsieur Etcheverry,

    Votre dossier de candidature pour le studio de la rue des Remparts est complet : pièce d'identité, justificatifs de ressources et engagement de votre garant. Nous le soumettons au propriétaire avec deux autres dossiers.

    Il nous donnera sa réponse en début de semaine prochaine. Aucun versement ne vous sera demandé avant la signature du bail.

    Cordialement,
    Magali Fontanel
    Service location

    Clés du Sud, titulaire de la carte professionnelle gestion immobilière
- kind: confirmation
  from: "Castellan Foods <system@successfactors.castellanfoods.example.org>"
  subject: "Regarding the Brand Manager position"
  text: |
    Dear Isabel,

    We regret that we have not been able to get back to you within the three weeks we promised. The advertisement attracted far more interest than anticipated, and we want to give each application proper attention.

    Yours remains under active consideration. We now expect to complete the first review by 15 October. If your situation has changed, please let us know through the portal.

    Thank you for your understanding,
    Talent Acquisition, Northern Europe

    Castellan Foods B.V., Rotterdam
- kind: rejection
  from: "Sparbank Oberland <personal@sparbank-oberland.example.org>"
  subject: "Ergebnis des Assessment-Centers"
  text: |
    Sehr geehrter Herr Kienzler,

    Sie haben einen langen Tag mit uns verbracht und sich allen Übungen engagiert gestellt. In der Beobachterkonferenz ergab sich dennoch kein ausreichend klares Votum für eine Übernahme der Geschäftsstellenleitung. Von einem Vertragsangebot nehmen wir daher Abstand.

    Unsere Psychologin erläutert Ihnen die Ergebnisse auf Wunsch gern telefonisch. Ihre Reisekostenabrechnung haben wir angewiesen.

    Mit freundlichen Grüßen
    Beate Lindenmaier
    Personalentwicklung

    Sparbank Oberland eG, Genossenschaftsregister Kempten
- kind: interview
  from: "Hôtel Le Grand Cerf <gouvernante@grandcerf.example.org>"
  subject: "Poste de lingère"
  text: |
    Madame,

    Nous ne pouvons malheureusement pas vous loger, comme vous le demandiez dans votre lettre. Si cela ne vous décourage pas, votre expérience nous intéresse beaucoup et je vous recevrais volontiers mardi prochain à 14 h 30 pour un entretien et une visite de la lingerie.

    L'entrée du personnel se situe rue des Écuries. Le car 12 s'arrête juste devant.

    Dans l'attente de votre réponse,
    Françoise Aubrée
    Gouvernante générale, Le Grand Cerf
- kind: other
  from: "Jury Central Office <summons@courts-service.example.org>"
  subject: "Your request has been considered"
  text: |
    Dear Mr Abernethy,

    We have considered your application to be excused from jury service. Looking for work is not by itself a sufficient reason, and your request has therefore been refused. You are required to attend the Crown Court at 9am on 13 October.

    If you are invited to a job interview during your service, speak to the jury officer, who will try to release you for that day.

    Yours faithfully,
    Summoning Bureau

    You may appeal this decision in writing.
- kind: rejection
  from: "Kita-Verbund Sonnenweg <personal@kv-sonnenweg.example.org>"
  subject: "Ihre Bewerbung als Erzieherin"
  text: |
    Liebe Frau Castaño,

    wir hätten Sie wirklich gern im Team gehabt. Das Landesjugendamt hat uns jedoch bestätigt, dass wir Sie ohne die staatliche Anerkennung Ihres spanischen Abschlusses nicht als Fachkraft einsetzen dürfen. Uns sind die Hände gebunden, und wir müssen die Stelle anders besetzen.

    Eine Liste mit Beratungsstellen hänge ich an. Bitte bewerben Sie sich wieder, sobald der Bescheid da ist.

    Herzliche Grüße
    Monika Ferber
    Kita-Verbund Sonnenweg gGmbH
- kind: interview
  from: "Sécurial <securial@myworkday.example.org>"
  subject: "Dernier rappel avant clôture"
  text: |
    Bonjour Ibrahima,

    Sauf erreur, vous n'avez pas encore choisi d'horaire pour votre entretien au poste de chef d'équipe sécurité incendie. Il reste deux possibilités : lundi 10 à 9 h et mardi 11 à 16 h, à notre agence de Créteil.

    Réservez avant demain soir depuis votre espace candidat, faute de quoi nous considérerons que vous n'êtes plus intéressé. Apportez votre carte professionnelle.

    Cordialement,
    Sécurial Recrutement

    Message automatique, merci de ne pas répondre.
- kind: other
  from: "Connectory <notifications@connectory.example.org>"
  subject: "You have 2 invitations waiting"
  text: |
    Hi Rachel,

    People want to connect with you:

    Dominic Ashby, Talent Partner at Fernhollow
    Su-Lin Marr, former colleague at Dunmarrow

    Also in your network this week: Peter Okafor started a new position as Head of Sales, and Jenny Voss posted "What 40 rejections taught me about interviews".

    Accept or ignore invitations from your profile page.

    The Connectory Team

    You are receiving weekly digest emails. Unsubscribe or change how often we write to you.
- kind: interview
  from: "Rundfunkhaus West <volo@rundfunkhaus-west.example.org>"
  subject: "Nachgerückt!"
  text: |
    Lieber Herr Tekin,

    eigentlich standen Sie nur auf der Reserveliste, doch heute früh hat eine Bewerberin abgesagt. Damit ist ein Platz in der Endrunde für unser Volontariat frei, und der gehört Ihnen, wenn Sie wollen.

    Der Haken: Es geht schon übermorgen um 9 Uhr los, mit Wissenstest, Mikrofonprobe und Gespräch vor der Kommission. Schaffen Sie das? Bitte geben Sie mir heute noch Bescheid.

    Viele Grüße
    Carla Nettesheim
    Ausbildungsredaktion, Rundfunkhaus West
- kind: other
  from: "Mamie Jo <josette.b@courrier.example.org>"
  subject: "dimanche midi"
  text: |
    Mon grand,

    Ton père m'a dit que la banque ne t'avait pas pris. Ils ne savent pas ce qu'ils perdent, voilà mon avis. Viens donc déjeuner dimanche, je ferai la blanquette et tu en remporteras pour la semaine.

    Si tu as cinq minutes tu regarderas ma tablette, elle me demande sans arrêt un mot de passe que je ne lui ai jamais donné.

    Dis-moi à quelle heure arrive ton train.

    Gros baisers,
    Mamie
- kind: interview
  from: "Birchall Care <recruitment@birchallcare.example.org>"
  subject: "Group session on Friday"
  text: |
    Dear Blessing,

    Thank you for applying to be a Home Care Assistant. We hold our interviews in small groups and have saved you a seat this Friday from 10 until 12.30 at the Methodist Hall, Station Road. There will be a discussion of some everyday care situations, a short written exercise and ten minutes one-to-one with a manager.

    Please text or email to say you're coming.

    Warm wishes,
    Donna Pickersgill
    Birchall Care, family run since 1998
- kind: other
  from: "Hausverwaltung Kroll <service@hv-kroll.example.org>"
  subject: "Terminvorschläge Rauchmelderwartung"
  text: |
    Sehr geehrte Frau Ipekci,

    leider haben wir Sie beim ersten Termin nicht angetroffen. Unser Techniker kann am Montag, 17. März, zwischen 8 und 10 Uhr oder am Donnerstag, 20. März, zwischen 14 und 16 Uhr erneut vorbeikommen. Die Prüfung dauert etwa zehn Minuten.

    Bitte teilen Sie uns mit, welcher Termin Ihnen passt, oder hinterlegen Sie den Schlüssel bei einem Nachbarn.

    Mit freundlichen Grüßen
    Hausverwaltung Kroll GmbH
    Objektbetreuung Süd
- kind: rejection
  from: "Alizéo <alizeo-jobs@m.personio.example.org>"
  subject: "Office Manager : notre réponse"
  text: |
    Bonjour Charlotte,

    Merci d'avoir pris le temps d'échanger avec moi mardi. Tu m'as dit que trois jours de télétravail étaient essentiels pour toi, et je le comprends. De notre côté, ce rôle demande une présence quotidienne au bureau. Plutôt que de te faire enchaîner des entretiens pour rien, je préfère que nous en restions là.

    Je te souhaite de trouver l'équilibre que tu cherches.

    Nina Berthelon
    People Ops, Alizéo

    Tes données seront effacées sous six mois.
- kind: interview
  from: "Yara Mendelow <yara@stackharbor.example.org>"
  subject: "One more conversation"
  text: |
    Hey Chris,

    I know I said the last round was the last round. I'm sorry. Our CEO is back from leave and likes to meet everyone before we decide on an offer, so I have to ask you for another half hour.

    She's free tomorrow at 9:30 or 4:00 Pacific. Nothing technical; expect questions on why developer relations and why us. Which should I grab?

    Thanks for hanging in there,
    Yara
    Talent at StackHarbor
- kind: other
  from: "Stellenhafen <jobagent@stellenhafen.example.org>"
  subject: "Eine gemerkte Stelle ist nicht mehr verfügbar"
  text: |
    Hallo Frau Dombrowe,

    die Anzeige „Teamassistenz (m/w/d)“ der Lorenzen Bau GmbH, die Sie auf Ihren Merkzettel gesetzt hatten, wurde leider deaktiviert. Möglicherweise ist die Stelle bereits besetzt.

    Damit Ihnen nichts mehr entgeht, erinnern wir Sie künftig gern drei Tage vor Ablauf einer Anzeige. Auf Ihrem Merkzettel stehen noch vier Angebote, auf die Sie sich bisher nicht beworben haben.

    Ihr Stellenhafen-Team

    Benachrichtigungen anpassen | Stellenhafen GmbH, Hamburg
- kind: confirmation
  from: "Ministère des Mobilités <recrutement@mobilites.example.org>"
  subject: "Candidature n° 88410 - chargé de mission ferroviaire"
  text: |
    Madame,

    Le bureau du recrutement a bien reçu votre curriculum vitae et votre lettre de motivation. Conformément aux règles applicables, l'emploi reste publié pendant un mois et les candidatures de fonctionnaires sont examinées en priorité.

    La vôtre sera étudiée à l'issue de ce délai. Vous serez informée de la suite qui lui sera réservée, quelle qu'elle soit.

    Je vous prie d'agréer, Madame, l'assurance de ma considération.

    Olivier Ranchin
    Adjoint à la cheffe de bureau
- kind: rejection
  from: "Screening Team <onboarding@meridew.example.org>"
  subject: "Your conditional offer"
  text: |
    Dear Mr Stanhope,

    Our offer of the position of Cash Centre Operative was conditional on a complete five-year employment history. Despite several attempts we have been unable to verify the period from 2021 to 2022, and we must therefore withdraw the offer and close your application.

    Please do not attend the induction on Monday. You may request a copy of the screening report within thirty days.

    Yours sincerely,
    Karen Ollerton
    Pre-employment Screening, Meridew Security Services Ltd
- kind: interview
  from: "Stadtbibliothek Auenfeld <leitung@stabi-auenfeld.example.org>"
  subject: "Zugangsdaten für Mittwoch"
  text: |
    Sehr geehrte Frau Lorenzini,

    wie angekündigt erhalten Sie hier den Link für Ihr Auswahlgespräch am Mittwoch um 11:30 Uhr: https://konferenz.auenfeld.example.org/fami3

    Sie landen zunächst in einem Warteraum, wir holen Sie dann dazu. Zu Beginn bitten wir Sie, in fünf Minuten eine Veranstaltungsidee für Jugendliche vorzustellen. Sollte die Technik streiken, rufen wir Sie an.

    Mit freundlichen Grüßen
    Ulrich Papenfuß
    Bibliotheksleiter

    Eine Aufzeichnung des Gesprächs findet nicht statt.
- kind: other
  from: "Éditions du Sureau <manuscrits@editions-sureau.example.org>"
  subject: "Votre envoi du 12 février"
  text: |
    Madame,

    Nous vous remercions de la confiance que vous nous avez témoignée. Malgré d'indéniables qualités, votre roman « La Saison des guêpes » n'a pas fait l'unanimité au sein de notre comité de lecture et ne correspond pas à ce que nous recherchons actuellement.

    Le manuscrit peut vous être retourné contre une enveloppe affranchie pendant deux mois. Nous vous souhaitons de trouver une maison qui saura le défendre.

    Le service des manuscrits
    Éditions du Sureau, Arles
- kind: confirmation
  from: "Bram Oosterlee <bram@tulipgrid.example.org>"
  subject: "Re: Application - Embedded Engineer"
  text: |
    Hi Ananya,

    Thanks, got it. I'm the wrong Bram (I do sales), but I have forwarded everything to Bram de Wit in engineering, and he confirms it is now in our hiring system with the other applications. He is going through them at the end of the month.

    No need to resend anything. Good luck!

    Bram Oosterlee
    Tulipgrid B.V., Eindhoven

    > Dear Bram, please find attached my CV for the embedded
    > role advertised on your website.
- kind: rejection
  from: "Nordlicht Reederei <crewing@taleo.nordlicht.example.org>"
  subject: "Ihre Bewerbung / Your application"
  text: |
    Sehr geehrter Herr Freese,

    wir danken Ihnen für Ihre Bewerbung als Zweiter Technischer Offizier. Die Besatzungsplanung für die kommende Saison ist abgeschlossen, ohne dass wir Ihnen einen Einsatz anbieten können. Bitte betrachten Sie den Vorgang damit als erledigt.

    Wir wünschen Ihnen allzeit gute Fahrt.

    Mit freundlichen Grüßen
    Crewing Department

    English summary: we are unable to offer you a position.

    Nordlicht Reederei GmbH & Co. KG, Rostock. Diese E-Mail ist vertraulich.
- kind: interview
  from: "Ludivine Carpentel <l.carpentel@groupe-sorel.example.org>"
  subject: "Étude de cas à préparer"
  text: |
    Bonjour Monsieur Rakotova,

    Merci pour notre échange de lundi. Vous trouverez en pièce jointe le cas que nous soumettons aux finalistes du poste de responsable logistique. Vous le présenterez pendant vingt minutes devant le comité de direction le 27 mars à 16 h, sur notre site d'Orléans.

    Les chiffres sont fictifs ; c'est votre raisonnement qui nous intéresse. Un écran sera à votre disposition.

    Cordialement,
    Ludivine Carpentel
    RRH, Groupe Sorel

    Document confidentiel, ne pas diffuser.
- kind: other
  from: "Visa Application Centre <noreply@visacentre.example.org>"
  subject: "Interview appointment confirmation"
  text: |
    Dear Ms Tiwari,

    Your interview has been scheduled for 22 July at 08:15 at the Consular Section. This appointment relates to your application for a visitor visa, reference VV-903318.

    Bring your passport, the confirmation page, one recent photograph and proof of funds. Electronic devices and large bags are not allowed in the building. Applicants arriving more than fifteen minutes late will have to rebook.

    Regards,
    Appointment Services

    Fees are non-refundable whatever the outcome of the application.
- kind: confirmation
  from: "Helvara Medizintechnik <helvara@myworkday.example.org>"
  subject: "Sie sind einen Schritt weiter"
  text: |
    Guten Tag Frau Oduro,

    Ihre Bewerbung als Regulatory Affairs Managerin hat die Vorprüfung durch unser Recruiting durchlaufen und liegt jetzt der Abteilungsleitung vor. Diese entscheidet in den nächsten zwei Wochen, mit wem Gespräche geführt werden.

    Im Kandidatenportal sehen Sie so lange den Status „In Prüfung“. Von Ihrer Seite ist derzeit nichts zu tun.

    Freundliche Grüße
    Ihr Talent-Team

    Helvara Medizintechnik AG, Tuttlingen
    Dies ist eine automatisch erzeugte Statusmeldung.
- kind: rejection
  from: "Centre hospitalier de Vireuil <affaires-medicales@ch-vireuil.example.org>"
  subject: "Poste de praticien contractuel en pédiatrie"
  text: |
    Docteur,

    Après avis du chef de pôle et de la présidente de la commission médicale, la direction n'entend pas procéder à votre recrutement. Le service recherche un praticien en mesure d'assurer immédiatement les gardes de néonatologie.

    Nous vous remercions de la visite que vous avez bien voulu nous rendre et vous prions de croire, Docteur, à notre considération distinguée.

    Sandrine Bouvatier
    Direction des affaires médicales

    Centre hospitalier de Vireuil, établissement support du groupement
- kind: interview
  from: "Moorcroft Farm <sue@moorcroftfarm.example.org>"
  subject: "Herdsperson"
  text: |
    Dear Katie,

    Thanks for your letter. John says anyone can sound good on paper and would you come and do an afternoon milking with him. Any day next week except Thursday, which is market. Get here for half two and stop for your tea afterwards, then we can show you the cottage that goes with the job.

    Satnav will take you to the wrong lane, so turn at the chapel.

    Sue Moorcroft
    J & S Moorcroft, Pedigree Ayrshires
- kind: other
  from: "Deutsche Akademiehilfe <auswahl@akademiehilfe.example.org>"
  subject: "Einladung zum Auswahlgespräch"
  text: |
    Liebe Frau Sarikaya,

    Ihre Bewerbung um ein Studienstipendium hat die Vorauswahl bestanden. Wir laden Sie zum Auswahlwochenende am 8. und 9. November in die Jugendherberge Fulda ein. Dort führen Sie zwei Einzelgespräche und halten ein kurzes Referat.

    Im Fall einer Aufnahme fördern wir Ihr Masterstudium mit monatlich 300 Euro Büchergeld. Unterkunft und Verpflegung übernehmen wir.

    Mit freundlichen Grüßen
    Dr. Tilman Rosskopf
    Auswahlreferat der Akademiehilfe e. V.
- kind: confirmation
  from: "Boulangerie Maison Faure <maisonfaure@fournil-faure.example.org>"
  subject: "Re: apprentissage pour septembre"
  text: |
    Bonjour Enzo,

    Nous avons bien eu ta lettre et tes bulletins, merci. Nous attendons de savoir si notre apprenti actuel obtient son CAP pour décider combien de jeunes nous prenons à la rentrée. Les résultats tombent début juillet.

    D'ici là ta candidature reste sur le dessus de la pile, ce n'est ni oui ni non. Préviens-nous si tu signes ailleurs.

    Bonne fin d'année scolaire,
    Nadine Faure
    Maison Faure, artisan boulanger
- kind: rejection
  from: "Aperture Nine <no-reply@greenhouse.aperturenine.example.org>"
  subject: "Let's stay in touch"
  text: |
    Hi Jamal,

    We'd love to keep you in our talent community, where you'll get early word of openings and invitations to our engineering meetups.

    As for the Machine Learning Engineer role, the team has chosen to go in a different direction. That's a reflection of what we need this quarter rather than of your ability, and we're grateful for the hours you put into the take-home.

    Until next time,
    Aperture Nine Recruiting

    To opt out of future contact, update your preferences.
- kind: interview
  from: "Frischmarkt Lenz <bewerbung@softgarden.frischmarkt-lenz.example.org>"
  subject: "Drei Fragen, drei Minuten"
  text: |
    Hallo Kevin,

    Noten sind nicht alles, wir möchten dich lieber sehen und hören. Darum laden wir dich für die Ausbildung zum Kaufmann im Einzelhandel zu einem zeitversetzten Videointerview ein. Du beantwortest mit dem Handy drei Fragen, wann und wo du willst.

    Dein Link gilt bis Sonntag: https://video.frischmarkt-lenz.example.org/a/902

    Jede Antwort darfst du einmal wiederholen. Sei einfach du selbst!

    Dein Azubi-Team

    Frischmarkt Lenz Stiftung & Co. KG, Heilbronn
- kind: other
  from: "Cabinet du Dr Vaillandet <rdv@cabinet-vaillandet.example.org>"
  subject: "Votre rendez-vous est déplacé"
  text: |
    Bonjour Madame Guillemard,

    Le docteur Vaillandet étant retenue à l'hôpital, elle ne pourra pas vous recevoir jeudi. Nous vous proposons à la place le mardi 18 à 16 h 40. Merci de nous confirmer que cet horaire vous convient.

    Pensez à apporter votre carte Vitale, vos lunettes actuelles et votre dernière ordonnance. Des gouttes seront instillées : évitez de venir en voiture.

    Avec nos excuses,
    Le secrétariat d'ophtalmologie

    Aucun avis médical n'est donné par courriel.
- kind: confirmation
  from: "Trainee Recruitment <trainees@ashworth-lyle.example.org>"
  subject: "Training contract application 2027"
  text: |
    Dear Mr Mbeki-Hart,

    Thank you for submitting your application. We do not recruit on a rolling basis, so no form is read until after the 31 January deadline and applying early confers no advantage.

    All applicants, successful or otherwise, will hear from us by the end of February. A PDF of your answers is attached; we suggest you keep it, as it cannot be retrieved from the portal later.

    Kind regards,
    Graduate Recruitment

    Ashworth Lyle LLP, solicitors. Authorised and regulated in England and Wales.
- kind: rejection
  from: "Weingut Scheurich <familie@weingut-scheurich.example.org>"
  subject: "Kellermeister"
  text: |
    Lieber Herr Dautel,

    manchmal kommt es anders. Unsere Tochter hat uns an Ostern eröffnet, dass sie nun doch aus Neuseeland heimkehrt und den Keller übernehmen will. Sie können sich denken, dass wir uns darüber freuen, auch wenn ich Ihnen gegenüber ein schlechtes Gewissen habe. Einen Kellermeister von außen brauchen wir damit nicht mehr.

    Danke für Ihren Besuch und Ihr ehrliches Urteil über den Silvaner.

    Herzliche Grüße
    Alfons Scheurich
    Weingut Scheurich, Franken
- kind: interview
  from: "Kérys Santé <system@successfactors.kerys.example.org>"
  subject: "Confirmation : délégué pharmaceutique, secteur Est"
  text: |
    Bonjour Madame Hoffstetter,

    Nous vous confirmons le créneau que vous avez sélectionné.

    Type : entretien de recrutement en présentiel
    Date : 9 octobre, de 10 h à 11 h 30
    Lieu : hôtel des Halles, salon Vosges, Strasbourg
    Interlocuteur : Marc Ottavy, directeur régional

    Un jeu de rôle de vente est prévu ; aucune connaissance de nos produits n'est requise. Vos frais de transport seront remboursés sur justificatifs.

    L'équipe Talents
    Kérys Santé SAS
- kind: other
  from: "Gigbridge <support@gigbridge.example.org>"
  subject: "Your profile photo wasn't approved"
  text: |
    Hi Leon,

    Thanks for updating your job seeker profile. Unfortunately, after review we were unable to accept the photo you uploaded, because it shows more than one person. Your profile is still live, with a placeholder image for now.

    Please choose a clear head-and-shoulders picture without sunglasses or logos. New uploads are normally checked within one working day.

    Thanks,
    Gigbridge Trust and Safety

    Read our community guidelines in the help centre. This is a service email about your account.
- kind: confirmation
  from: "Universität Ellerstadt <bewerbungsportal@uni-ellerstadt.example.org>"
  subject: "Ausschreibung V-77: Fremdsprachensekretariat"
  text: |
    Sehr geehrte Frau McAllistair,

    Ihre per Post eingereichte Bewerbung haben wir digitalisiert und in unser Bewerbungsportal übernommen. Sie nimmt damit regulär am Auswahlverfahren teil. Die Originale senden wir Ihnen in den nächsten Tagen zurück; dies bedeutet ausdrücklich keine Absage.

    Die Sichtung durch das Institut beginnt am 2. Juni. Alle weiteren Mitteilungen erhalten Sie per E-Mail.

    Mit freundlichen Grüßen
    Im Auftrag
    Hannelore Siebrecht
    Dezernat 3, Tarifpersonal
- kind: rejection
  from: "Ville de Mont-Laurel <emplois@montlaurel.example.org>"
  subject: "Concours 25-062 - agente de bureau"
  text: |
    Bonjour Madame Gagnier,

    Nous tenons à vous remercier de votre participation au processus de dotation. Le poste a été comblé par une employée à l'interne, comme le prévoit notre convention collective. Les candidatures externes, dont la vôtre, ne seront donc pas considérées.

    Nous vous encourageons à vous abonner à nos alertes et vous souhaitons la meilleure des chances dans vos démarches.

    Salutations cordiales,
    Marie-Ève Boisclerc
    Service des ressources humaines, Ville de Mont-Laurel
- kind: interview
  from: "Access Team <adjustments@civicworks.example.org>"
  subject: "RE: Adjustments for 14 May"
  text: |
    Dear Mr Pryce,

    That's all arranged. A sign language interpreter will join your interview for the Records Officer post, and we have extended the slot, so it now runs from 10:00 to 11:15. You'll be given the questions in writing fifteen minutes before the start.

    Please confirm that the longer time works for you.

    Best wishes,
    Anita Gorringe
    Civicworks Recruitment

    > Thank you for the invitation. I am Deaf and would need
    > an interpreter. Is that possible on the date you proposed?
- kind: other
  from: "Rentenkasse Nord <reha@rentenkasse-nord.example.org>"
  subject: "Zwischennachricht"
  text: |
    Sehr geehrter Herr Pagenkopf,

    Ihre Unterlagen liegen uns vor, eine Entscheidung konnten wir jedoch noch nicht treffen. Für Ihren Antrag auf eine medizinische Rehabilitation fehlt der Befundbericht Ihrer Orthopädin, den wir heute erneut angefordert haben.

    Sobald er eingeht, prüft unser ärztlicher Dienst den Vorgang abschließend. Wir bitten bis dahin um Geduld und melden uns unaufgefordert.

    Mit freundlichen Grüßen
    Ihre Rentenkasse Nord

    Bitte geben Sie bei Schreiben immer Ihre Versicherungsnummer an.
- kind: confirmation
  from: "Fiduciaire Lentz <jobs@fiduciaire-lentz.example.org>"
  subject: "Un grand merci"
  text: |
    Cher Monsieur Da Cunha,

    Parmi tous les cabinets de la place, vous avez choisi de nous écrire, et nous y sommes sensibles. Votre candidature au poste de comptable confirmé figure désormais parmi celles que nos associés examineront lors de leur réunion mensuelle.

    En pleine période de clôtures, nos délais sont un peu plus longs qu'à l'ordinaire. Comptez environ un mois.

    Meilleures salutations,
    Carole Weyrich
    Ressources humaines

    Fiduciaire Lentz S.à r.l., Luxembourg
- kind: rejection
  from: "Gordon Pike <gordon@pikeandheron.example.org>"
  subject: "Re: Following up on my trial shift"
  text: |
    Tom,

    You asked for a straight answer so here it is. You're not quick enough on the grill yet for a Saturday night here, and I haven't got the time to bring you on. I'm going to keep looking.

    Get a year somewhere smaller under your belt. Your sauces are good and you work clean, which is more than most. Money for the shift goes in on Friday.

    Gordon
    Head Chef, The Pike and Heron
- kind: interview
  from: "Dr. Nele Harmsen <harmsen@biolumen.example.org>"
  subject: "Entschuldigung für die lange Funkstille"
  text: |
    Lieber Herr Castellucci,

    Ihre Bewerbung ist vom Februar, und vermutlich haben Sie uns längst abgeschrieben. Wir mussten erst eine Finanzierungsrunde abschließen, bevor wir jemanden einstellen durften. Das ist seit Freitag geschafft.

    Falls Sie noch zu haben sind, würde ich mich sehr gern mit Ihnen über die Laborleitung unterhalten. Wie sieht es bei Ihnen Dienstag oder Mittwoch nachmittags aus, bei uns in Potsdam oder per Video?

    Beste Grüße
    Nele Harmsen
    Geschäftsführerin, Biolumen GmbH
- kind: other
  from: "Club d'entreprises du Ponant <evenements@club-ponant.example.org>"
  subject: "Invitation : petit-déjeuner du 6 novembre"
  text: |
    Bonjour Madame Kerbrat,

    Nous avons le plaisir de vous convier à notre prochaine conférence, ouverte à tous : « Recruter autrement, la fin du CV ? ». Elle aura lieu le 6 novembre de 8 h à 9 h 30 à la capitainerie, en présence d'une sociologue du travail.

    Café et viennoiseries sont offerts. Le nombre de places étant limité, merci de vous inscrire avant le 30 octobre.

    Au plaisir de vous y rencontrer,
    Le bureau du Club du Ponant
- kind: confirmation
  from: "Pellucid Optics <hr-pellucid@taleo.example.org>"
  subject: "Voluntary self-identification - Optical Assembler"
  text: |
    Dear Hector,

    Your application for Optical Assembler, job number 7714, is on file and awaiting recruiter review.

    As a federal contractor we ask every applicant to complete a voluntary demographic form. It is not a test, it is not seen by the hiring manager, and declining will not affect your candidacy. You can find it under Tasks in your profile.

    Thank you for your interest in Pellucid.

    Human Resources

    Pellucid Optics Corp., Rochester. Please do not respond to this email.
- kind: rejection
  from: "Kanzlei Wertheim Osterloh <karriere@wertheim-osterloh.example.org>"
  subject: "Ihre Anfrage wegen einer Tätigkeit als Associate"
  text: |
    Sehr geehrte Frau Assessorin Brehm,

    wir haben Ihre Unterlagen im Kreis der Partner erörtert. Sie werden Verständnis dafür haben, dass wir an unseren Anforderungen hinsichtlich beider Examensnoten auch in Ihrem Fall festhalten. Eine Möglichkeit, Ihrem Wunsch nach Mitarbeit näherzutreten, sehen wir deshalb nicht.

    Für Ihren Berufseinstieg wünschen wir Ihnen eine glückliche Hand.

    Mit vorzüglicher Hochachtung
    Dr. Claus Osterloh
    Rechtsanwalt und Notar

    Wertheim Osterloh Partnerschaft mbB, Hannover
- kind: interview
  from: "Salon Mèche Rebelle <sandra@mecherebelle.example.org>"
  subject: "Tes photos"
  text: |
    Coucou Laurie,

    J'ai regardé les balayages que tu as joints à ta candidature, c'est très joli. J'aimerais te voir travailler en vrai avant de parler contrat. Tu pourrais venir mercredi à 10 h avec un modèle ? Une coupe et un brushing suffiront, je fournis les produits, prends juste tes ciseaux.

    Si tu ne trouves personne, ma sœur se dévouera.

    Dis-moi vite,
    Sandra
    Mèche Rebelle, coiffure mixte, fermé le lundi
- kind: other
  from: "Planning Services <planning@thornsea.example.org>"
  subject: "Application 25/0412/HH - decision"
  text: |
    Dear Mrs Gallimore,

    I write to inform you that your application has been unsuccessful. The council has refused permission for a two-storey side extension at 7 Beacon Close, on the grounds that it would significantly reduce daylight to the neighbouring kitchen.

    The officer's report is available online. You may appeal within twelve weeks or submit a revised scheme, and we would be happy to discuss a single-storey alternative.

    Yours sincerely,
    Martin Ekwueme
    Development Management, Borough of Thornsea
- kind: confirmation
  from: "Avanta Personalberatung <office@avanta-personal.example.org>"
  subject: "Wechsel Ihrer Ansprechpartnerin"
  text: |
    Sehr geehrter Herr Zielonka,

    leider muss ich mich von Ihnen verabschieden, da ich Avanta zum Monatsende verlasse. Ihre laufende Bewerbung als Produktionsleiter ist davon nicht betroffen: Sie liegt weiterhin bei unserem Mandanten zur Prüfung, eine Rückmeldung steht noch aus.

    Meine Kollegin Frau Dressel übernimmt den Vorgang und informiert Sie, sobald es Neues gibt.

    Ich wünsche Ihnen für die Zukunft alles Gute.
    Yvonne Kratochwil

    Avanta Personalberatung GmbH, Nürnberg
- kind: rejection
  from: "Postulo Suivi <suivi@postulo.example.org>"
  subject: "Vous avez un message de Jardineries Verdane"
  text: |
    Bonjour Lucas,

    Le recruteur a répondu à votre candidature « Vendeur animalerie H/F » :

    « Monsieur, nous avons lu votre CV avec intérêt. Nous privilégions toutefois des personnes déjà titulaires du certificat de capacité et n'irons pas plus loin avec vous. Bonne continuation. S. Marquet, directeur de magasin. »

    Quatorze offres similaires sont en ligne autour d'Angers. Ne baissez pas les bras !

    L'équipe Postulo

    Il n'est pas possible de répondre à cette conversation.
- kind: interview
  from: "Ngaire Tuhoro <ngaire@kauripoint.example.org>"
  subject: "Catch-up about the ranger role"
  text: |
    Kia ora Ben,

    Thanks for your application. We'd like to have a kōrero with you about the Senior Ranger position, with me, our operations manager and a trustee on the panel. Does Thursday the 12th at 1pm suit? We're at the field base, or can do video if the drive is too much.

    You're welcome to bring whānau or a support person; just tell me numbers.

    Ngā mihi,
    Ngaire Tuhoro
    Kauri Point Conservation Trust
- kind: other
  from: "Gymnasium am Stadtpark <sekretariat@gym-stadtpark.example.org>"
  subject: "Aufnahmeverfahren Klasse 5"
  text: |
    Sehr geehrte Familie Rahmani,

    für das kommende Schuljahr lagen uns deutlich mehr Bewerbungen vor, als Plätze vorhanden sind. Im Losverfahren konnte Ihre Tochter Darya leider nicht berücksichtigt werden. Das sagt nichts über ihre Leistungen aus.

    Wir haben die Unterlagen an Ihre Zweitwunschschule weitergeleitet, die sich bei Ihnen melden wird. Der förmliche Bescheid folgt per Post.

    Mit freundlichen Grüßen
    Dr. Eckhard Mollenhauer
    Schulleiter, Gymnasium am Stadtpark
- kind: confirmation
  from: "Croisières Belazur <belazur@myworkday.example.org>"
  subject: "Bienvenue à bord de notre processus de recrutement"
  text: |
    Bonjour Anaëlle,

    Votre candidature au poste de réceptionniste navigante a bien embarqué ! Voici l'itinéraire habituel : lecture du dossier, puis, pour les profils présélectionnés, un test de langues et un entretien.

    Vous en êtes à la première escale, qui dure environ trois semaines. Nous vous écrirons dès que nos recruteurs auront terminé leur lecture.

    À bientôt,
    L'équipe Équipages

    Belazur ne demande jamais d'argent aux candidats. Signalez-nous tout message suspect.
- kind: rejection
  from: "Internships <interns@galleon-press.example.org>"
  subject: "Summer editorial internship"
  text: |
    Dear Poppy,

    All four of our paid summer internships have now been allocated, and I'm sorry that I can't give you the news you were hoping for. Your reader's report made our longlist of thirty, out of just over six hundred.

    Many people now working here were turned away at least once. The scheme runs again at Easter and previous applicants are very welcome.

    With best wishes,
    Cordelia Finchley
    Editorial Manager

    Galleon Press, independent publishers since 1974
- kind: interview
  from: "Verkehrsbetriebe Talstadt <fahrdienst@vb-talstadt.example.org>"
  subject: "Quereinstieg Straßenbahn - so geht es weiter"
  text: |
    Guten Tag Frau Ilunga,

    Ihre Unterlagen erfüllen unsere Voraussetzungen. Bevor wir über eine Einstellung entscheiden, steht ein Eignungstest zu Reaktion und Aufmerksamkeit an, gefolgt von einer kurzen Fahrt im Simulator. Wir haben Sie für den 24. Februar um 7:45 Uhr im Betriebshof Nord vorgemerkt.

    Kommen Sie ausgeschlafen und denken Sie gegebenenfalls an Ihre Brille. Bitte bestätigen Sie den Termin.

    Freundliche Grüße
    Ronny Zschiesche
    Fahrschule der Verkehrsbetriebe Talstadt GmbH
- kind: other
  from: "Mobilo <resiliation@mobilo.example.org>"
  subject: "Nous prenons acte de votre décision"
  text: |
    Bonjour Monsieur Tranchant,

    Nous avons bien reçu votre demande de résiliation et regrettons de ne pas poursuivre l'aventure avec vous. Votre abonnement internet prendra fin le 30 septembre.

    La box et ses câbles sont à déposer en point relais sous quinze jours, à l'aide de l'étiquette jointe. Votre dépôt de garantie vous sera ensuite restitué.

    Nous vous souhaitons une bonne continuation.

    Le service clients Mobilo

    Conservez ce message, il vaut accusé de réception.
- kind: rejection
  from: "Brightline Utilities <system@successfactors.brightline.example.org>"
  subject: "Position update: HR Advisor (44120)"
  text: |
    Dear Siobhan,

    Following a company-wide hiring freeze announced this week, requisition 44120 has been cancelled. No appointment will be made, and all applications, including those at interview stage, have been closed.

    Should the role be approved again in a future budget year it will be advertised afresh and you would need to reapply. We apologise for the time you have spent.

    Regards,
    Resourcing

    Brightline Utilities plc. Please consider the environment before printing.
- kind: interview
  from: "Steuerbüro Hanke <kanzlei@stb-hanke.example.org>"
  subject: "Unterlagen dankend erhalten"
  text: |
    Sehr geehrte Frau Morgenstern-Ay,

    Ihre Bewerbung als Steuerfachangestellte ist heute bei uns eingegangen. Dass Sie nur vormittags arbeiten können, ist entgegen Ihrer Befürchtung kein Hindernis.

    Alles Weitere bespricht sich besser am Tisch als per Mail. Ich schlage den kommenden Montag um 9:30 Uhr in unserer Kanzlei vor. Parken können Sie im Hof auf den Mandantenplätzen.

    Mit freundlichen Grüßen
    Dietmar Hanke
    Steuerberater

    Mitglied der Steuerberaterkammer. Diese Nachricht ist vertraulich.
- kind: other
  from: "Léna Fabrègue <lena.fabregue@etu.univ-clairval.example.org>"
  subject: "Demande d'entretien pour mon mémoire"
  text: |
    Bonjour Monsieur,

    Étudiante en sociologie, je prépare un mémoire sur la recherche d'emploi après cinquante ans. Votre nom m'a été donné par l'animatrice de votre atelier. Accepteriez-vous de m'accorder un entretien d'une heure, dans un café ou par téléphone, la semaine du 10 mars ?

    Vos propos seraient entièrement anonymisés et vous pourriez arrêter à tout moment.

    Avec mes remerciements,
    Léna Fabrègue
    Master 2, Université de Clairval
- kind: interview
  from: "Kinfolk Health <kinfolk-jobs@m.personio.example.org>"
  subject: "Spend a day with us"
  text: |
    Hi Matilda,

    Both of your calls went really well, so we'd like to move to our final step, a paid trial day in the Amsterdam office. You'd join stand-up, work through a few anonymised support cases with Joris and present what you'd improve at four.

    We can do 6, 7 or 10 March. Tell me which you prefer and whether we should book you a train.

    Speak soon,
    Lotte Verbrugge
    People Partner, Kinfolk Health B.V.
- kind: other
  from: "Abi-Jahrgang 2005 <orga@abi05-treffen.example.org>"
  subject: "Zwanzig Jahre! Bitte Termin wählen"
  text: |
    Hallo zusammen,

    es ist so weit, wir möchten euch alle wiedersehen und erfahren, was aus euch geworden ist. Zur Auswahl stehen der 13. und der 27. September, jeweils ab 18 Uhr im Ratskeller. Tragt eure Verfügbarkeit bitte bis Ende Mai in die Umfrage ein.

    Frau Dr. Behrle hat schon zugesagt, Herr Knoop musste leider absagen. Wer noch Fotos von der Kursfahrt hat: her damit!

    Liebe Grüße
    Anja und Basti
- kind: interview
  from: "Fondation Aurore-Delmas <rh@fondation-delmas.example.org>"
  subject: "Votre candidature n'est pas passée inaperçue"
  text: |
    Bonjour Monsieur Vuillemot,

    Il ne nous a pas été possible de retenir toutes les candidatures reçues pour le poste de chargé de mécénat, et la sélection a été difficile. La vôtre fait partie des cinq que nous gardons.

    Notre déléguée générale vous recevra le 15 janvier, à 11 h ou à 15 h selon votre préférence. Merci de me répondre d'ici vendredi.

    Bien cordialement,
    Aïcha Benmoussa
    Assistante de direction

    Fondation reconnue d'utilité publique
- kind: other
  from: "Hearth & Loom <orders@hearthandloom.example.org>"
  subject: "Thank you, we've received it"
  text: |
    Hello Duncan,

    Your return has arrived at our warehouse and is waiting to be reviewed by the team. Order 771204 contained one navy suit jacket, size 42, reason given: too tight across the shoulders.

    Checks normally take up to five working days. If everything is in order, £119 will go back to your original payment method and we will email you to confirm.

    Kind regards,
    Customer Care

    Hearth & Loom Ltd. Your statutory rights are not affected.
- kind: rejection
  from: "Kreisklinik Wendelau <personal@kreisklinik-wendelau.example.org>"
  subject: "Rücksendung Ihrer Bewerbungsunterlagen"
  text: |
    Sehr geehrte Frau Tscherning,

    zu unserer Entlastung erhalten Sie in den nächsten Tagen Ihre Mappe auf dem Postweg zurück. Die Stelle in der Patientenaufnahme konnte zwischenzeitlich aus den eigenen Reihen besetzt werden.

    Wir danken Ihnen für das Interesse an unserem Haus und hoffen, dass Sie bald einen Wirkungskreis finden, der Ihren Vorstellungen entspricht.

    Mit freundlichen Grüßen
    i. A. Roswitha Gäbler
    Personalverwaltung

    Kreisklinik Wendelau, Kommunalunternehmen des Landkreises
- kind: interview
  from: "Cyberlande <no-reply@greenhouse.cyberlande.example.org>"
  subject: "Étape 2 : session de code en binôme"
  text: |
    Salut Rayan,

    Le retour de Margot est très positif, on continue ! La prochaine étape pour le poste de développeur Go est une session d'une heure en binôme avec deux personnes de l'équipe. Pas d'algorithme piège : vous corrigerez ensemble un petit service qui fonctionne mal.

    Indique tes disponibilités des dix prochains jours sur https://greenhouse.cyberlande.example.org/dispo et prévois ton éditeur habituel.

    À bientôt,
    Tom Izard
    Recrutement tech, Cyberlande
- kind: other
  from: "Paws Haven Rescue <rehoming@pawshaven.example.org>"
  subject: "Your application for Biscuit"
  text: |
    Dear Mr Ransome,

    Thank you for your application and for chatting with our team last week. We had many wonderful applicants, and on this occasion we have chosen another candidate whose circumstances more closely match Biscuit's needs, as he really does want a garden and another dog for company.

    We'll keep your details for six months and would be glad to suggest other dogs who would enjoy flat life.

    Best wishes,
    Tilly
    Rehoming Coordinator, Paws Haven Rescue
- kind: confirmation
  from: "Baustoffe Kemmerich <noreply@softgarden.kemmerich.example.org>"
  subject: "Ihre nachgereichten Dokumente"
  text: |
    Guten Tag Herr Lindenlaub,

    danke für das Arbeitszeugnis und die Angabe Ihrer Kündigungsfrist. Wir haben beides Ihrer Bewerbung für den Außendienst im Gebiet Eifel hinzugefügt, die damit vollständig ist.

    Unser Vertriebsleiter sichtet zurzeit alle Eingänge. Erfahrungsgemäß dauert das noch etwa zehn Arbeitstage; anschließend erhalten Sie automatisch Nachricht.

    Freundliche Grüße
    Nicole Esserling
    Personalwesen

    Baustoffe Kemmerich GmbH, Mayen
    Sie können Ihre Einwilligung zur Datenverarbeitung jederzeit widerrufen.
- kind: rejection
  from: "Rédaction L'Écho des Causses <redchef@echo-causses.example.org>"
  subject: "Re: Poste de localier"
  text: |
    Bonjour,

    Je fais court, on boucle. Vos papiers sont bien tournés, mais j'ai pris quelqu'un qui a grandi ici et connaît déjà tous les maires par leur prénom. Dans une locale, ça compte plus que le style.

    Merci d'avoir fait la route la semaine dernière. Continuez à écrire, vous finirez dans un plus grand journal que le nôtre.

    Confraternellement,
    Denis Rouquayrol
    Rédacteur en chef, L'Écho des Causses
- kind: interview
  from: "Sable & Finch Retail <sablefinch@myworkday.example.org>"
  subject: "Time to play"
  text: |
    Hi Georgia,

    Your application for our Buying Graduate Scheme has moved to the assessment stage. We'd like you to complete a set of short games and workplace scenarios that show us how you make decisions. Most people finish in 35 minutes.

    Start from the link in Candidate Home within five days. Use a laptop if you can, and contact us first if you need extra time.

    Enjoy it,
    Early Talent

    Sable & Finch Retail Group plc. Results are stored for twelve months.
- kind: other
  from: "Kleingartenverein Morgensonne <vorstand@kgv-morgensonne.example.org>"
  subject: "Vorstellung beim Vorstand"
  text: |
    Liebe Frau Nazari, lieber Herr Böhme,

    Sie hatten sich vor zwei Jahren bei uns beworben, und nun wird Parzelle 41 frei. Bevor wir verpachten, lernen wir alle Bewerber gern persönlich kennen. Kommen Sie bitte am Samstag um 10 Uhr ins Vereinsheim; danach sehen wir uns den Garten an.

    Die Ablöse für Laube und Obstbäume wurde auf 2.400 Euro geschätzt.

    Gut Grün!
    Manfred Zabelt
    Erster Vorsitzender, KGV Morgensonne e. V.
- kind: confirmation
  from: "Intérim Atlantique <nantes@interim-atlantique.example.org>"
  subject: "Votre réponse à l'offre Soudeur TIG"
  text: |
    Bonjour Monsieur Oliveiro,

    Votre candidature à notre offre de soudeur TIG à Saint-Nazaire nous est parvenue ce matin. Une chargée de recrutement vérifie actuellement vos licences et vos références de chantier.

    Inutile de passer à l'agence pour le moment : nous reviendrons vers vous sous 72 heures pour vous dire ce qu'il en est.

    Cordialement,
    Votre agence de Nantes

    Intérim Atlantique. Vous pouvez accéder à vos données et les faire rectifier sur simple demande.
- kind: rejection
  from: "Dr Eleanor Voysey <e.voysey@marchmont-institute.example.org>"
  subject: "Research Software Engineer - feedback you asked for"
  text: |
    Dear Kwame,

    I gather the system never sent you the formal outcome, for which I apologise. The post went to another applicant.

    The panel found you entirely appointable. Your answer on testing was the best of the day; where you lost ground was in explaining your work to non-specialists, which is half of this job. That is very learnable.

    I hope you will think of us again.

    Best wishes,
    Eleanor Voysey
    Head of Research Computing, Marchmont Institute
- kind: interview
  from: "Bergbahnen Piz Ault <personal@pizault.example.org>"
  subject: "Wintersaison - kurzes Gespräch per Video"
  text: |
    Grüezi Herr Vogelsanger

    Merci für Ihre Bewerbung als Pistenfahrzeugfahrer. Damit Sie nicht extra aus dem Unterland anreisen müssen, schlagen wir für das erste Gespräch einen Videoanruf vor. Würde Ihnen Donnerstag, 18. September, um 13.30 Uhr passen? Unser Pistenchef Gian wird ebenfalls dabei sein.

    Den Link sende ich Ihnen nach Ihrer Zusage.

    Freundliche Grüsse aus den Bergen
    Ladina Cathomen
    Personaladministration, Bergbahnen Piz Ault AG
- kind: other
  from: "Caisse d'allocations du Rhône-Vert <notifications@allocations-rv.example.org>"
  subject: "Après étude de votre situation"
  text: |
    Madame,

    Nous avons étudié votre demande d'aide au logement. Les ressources des douze derniers mois dépassant le plafond applicable, nous ne pouvons pas vous l'accorder pour le moment.

    Vos droits sont recalculés tous les trois mois. Si vous êtes sans emploi, signalez-le dans votre espace : un abattement pourrait s'appliquer. En cas de désaccord, vous pouvez saisir la commission de recours amiable.

    Votre caisse d'allocations

    Ne communiquez jamais votre mot de passe.
- kind: confirmation
  from: "Founders <jobs@otterbyte.example.org>"
  subject: "This is not a rejection"
  text: |
    Hi Renée,

    It's only an auto-reply, but we wrote it ourselves. Your application to Otterbyte has landed in an inbox shared by three founders and one very tired intern.

    We read everything on Fridays. If two Fridays go by without a word, you have our full permission to nudge us. We don't ghost people, and we don't use software to filter CVs.

    Thanks for wanting to build this with us,
    Ash, Noor and Felix

    Otterbyte Ltd, Sheffield
- kind: rejection
  from: "Falkner Elektronik <system@successfactors.falkner.example.org>"
  subject: "Zwischenstand Ihrer Bewerbung"
  text: |
    Sehr geehrter Herr Anand,

    Sie haben lange auf Nachricht gewartet, wofür wir um Entschuldigung bitten. Inzwischen hat der Fachbereich alle Profile für die Hardwareentwicklung verglichen und eine Gesprächsliste zusammengestellt. Ihr Name steht nicht darauf.

    Ausschlaggebend waren allein stellenbezogene Kriterien. Aus rechtlichen Gründen geben wir keine individuellen Begründungen und bitten, von Rückfragen abzusehen.

    Mit freundlichen Grüßen
    HR Services

    Falkner Elektronik GmbH, Sitz Erlangen, Geschäftsführung: Dr. Sonja Pfister
- kind: interview
  from: "Département de la Vézanne <recrutement@vezanne.example.org>"
  subject: "Assistant social de secteur - changement de salle"
  text: |
    Madame,

    En raison d'un dégât des eaux à l'hôtel du département, les entretiens de recrutement du 12 décembre se tiendront à la maison des solidarités, 4 rue des Lavandières. Votre heure de passage reste fixée à 14 h 40.

    Présentez-vous trente minutes plus tôt afin de préparer la situation écrite qui servira de base à l'échange avec le jury.

    Merci d'accuser réception de ce message.

    Cordialement,
    Hervé Lasbordes
    Service emploi et compétences
- kind: other
  from: "Pathway Coaching <claire@pathwaycoaching.example.org>"
  subject: "Mock interview booked for Tuesday"
  text: |
    Hi Douglas,

    Your practice interview is confirmed for Tuesday at 2pm. This is session three of the five in your coaching package. Send me any job advert you like the look of and I'll play the hiring manager, then we'll watch the recording together.

    Dress as you would for the real thing; it does make a difference. Cancellations with less than a day's notice are charged in full.

    See you then,
    Claire Hobhouse
    Career Coach, Pathway Coaching
- kind: confirmation
  from: "Justizverwaltung Südland <einstellung@justiz-suedland.example.org>"
  subject: "Einstellung als Justizfachwirt/in - Abgabenachricht"
  text: |
    Sehr geehrte Frau Rehfeldt,

    Ihre an das Amtsgericht gerichtete Bewerbung kann dort nicht bearbeitet werden. Sie wurde daher zuständigkeitshalber an uns als Einstellungsbehörde abgegeben und gilt als fristgerecht eingegangen.

    Der Vorgang wird unter dem Aktenzeichen 2341 E 118 geführt. Nach Prüfung aller Bewerbungen erhalten Sie weitere Nachricht; dies wird nicht vor Januar der Fall sein.

    Mit freundlichen Grüßen
    Auf Anordnung
    Kuhlmey, Justizobersekretärin
- kind: rejection
  from: "Aérolis <recrutement@taleo.aerolis.example.org>"
  subject: "Journée de sélection PNC du 4 mars"
  text: |
    Bonjour Madame Ziani,

    Vous avez participé à notre journée de sélection et nous vous en remercions. Les résultats obtenus à l'épreuve d'anglais ne permettent pas la poursuite de votre parcours de recrutement au sein de la compagnie.

    Un délai de douze mois doit être respecté avant toute nouvelle candidature au métier d'hôtesse de l'air. Les décisions de la commission ne sont pas commentées.

    Sincères salutations,
    Sélection du personnel navigant

    Aérolis, société anonyme. Envoi automatique.
- kind: interview
  from: "Marcus Oyelowo-Grant <marcus@redkite-sales.example.org>"
  subject: "Pitch me"
  text: |
    Danielle,

    Your cover note says you can sell anything. Let's find out. I've got twenty minutes at 8:40 on Thursday: ring my mobile, pretend I'm a grumpy facilities manager and try to book a meeting with me. Then we'll drop the act and talk about the SDR job properly.

    If that time's impossible, suggest another. Persistence earns points.

    Marcus
    Sales Director, Red Kite Workplace Ltd

    Calls may be recorded for training purposes.
- kind: other
  from: "Pellmann Karriereportal <noreply@softgarden.pellmann.example.org>"
  subject: "Bitte bestätigen Sie Ihr Job-Abo"
  text: |
    Guten Tag,

    vielen Dank für Ihr Interesse an Pellmann als Arbeitgeber. Sie möchten per E-Mail über neue Stellen in den Bereichen Technik und Produktion informiert werden. Bitte bestätigen Sie dazu innerhalb von 48 Stunden Ihre Adresse:

    https://karriere.pellmann.example.org/abo

    Ohne Bestätigung erhalten Sie keine weiteren Nachrichten. Falls Sie das Abo nicht angefordert haben, ignorieren Sie diese Mail einfach.

    Ihr Personalteam
    Pellmann Umformtechnik GmbH, Hagen
- kind: confirmation
  from: "Béatrice Lantenois <b.lantenois@mutuelle-oriane.example.org>"
  subject: "RE: Merci pour l'entretien d'hier"
  text: |
    Bonjour Monsieur Sabatié,

    Merci pour votre message. Nous voyons encore deux personnes la semaine prochaine et ne trancherons qu'ensuite. Votre candidature reste donc pleinement à l'étude, et je vous écrirai autour du 25.

    Bonne journée,
    Béatrice Lantenois
    Mutuelle Oriane

    > Madame, je tenais à vous remercier pour votre accueil.
    > Notre échange a renforcé mon envie de rejoindre votre
    > service en tant que gestionnaire de prestations.

    Mutuelle soumise au livre II du Code de la mutualité.
- kind: rejection
  from: "Tamsin Rourke <tamsin@goodacre-temps.example.org>"
  subject: "Council admin booking"
  text: |
    Hi Michelle,

    Quick one before I leave for the day. The council have picked their three for the admin contract and I'm afraid you weren't one of them. They didn't give reasons, they never do.

    So don't keep next week clear on my account. You're still on our books and I'll shout when something else comes in near you.

    Have a good evening,
    Tamsin

    Goodacre Temps Ltd. Timesheets must reach us by 10am on Monday.
- kind: interview
  from: "Architekten Brandl Voigt <buero@brandlvoigt.example.org>"
  subject: "Ihre Mappe"
  text: |
    Liebe Frau Esposito,

    am Bildschirm lässt sich Ihr Schulentwurf nur halb beurteilen. Bringen Sie doch die Pläne und, falls es noch existiert, das Modell mit und erzählen Sie uns davon. Freitag ab 15 Uhr sind beide Partner im Haus.

    Bei der Gelegenheit zeigen wir Ihnen, an welchen Wettbewerben Sie bei uns arbeiten würden, und reden über den möglichen Einstieg.

    Passt das?
    Korbinian Brandl

    Brandl Voigt Architekten PartGmbB, Regensburg
- kind: other
  from: "Conservatoire de Lussan <scolarite@conservatoire-lussan.example.org>"
  subject: "Convocation au test d'entrée"
  text: |
    Madame,

    Suite à votre candidature au cursus adultes amateurs, vous êtes convoquée le samedi 6 septembre à 10 h 15, salle Fauré. Vous jouerez un morceau de votre choix au violoncelle, puis un bref entretien avec le professeur permettra de déterminer votre niveau.

    Les droits de scolarité, calculés selon le quotient familial, ne seront dus qu'en cas d'admission.

    Cordialement,
    Le service de la scolarité
    Conservatoire intercommunal de Lussan
- kind: confirmation
  from: "Northern Lights Transit <careers@nltransit.example.org>"
  subject: "Competition 25-114: Transit Planner"
  text: |
    Hello Mr. Beaulne,

    We're writing to everyone who has applied to this competition to say that the closing date has been extended to November 21. This is not a reflection on the applications received so far. Yours is in good order and will be assessed with the rest after the new date.

    You may replace your resume until then if you wish.

    Thank you,
    Talent Services
    Northern Lights Transit Commission

    Personal information is collected for recruitment purposes only.
- kind: rejection
  from: "Kaffeerösterei Nordbohne <hallo@nordbohne.example.org>"
  subject: "Re: Werkstudentin Social Media"
  text: |
    Moin Pia,

    du warst leider zwei Tage zu spät dran, wir hatten nur vergessen, die Anzeige offline zu nehmen. Der Vertrag mit unserer neuen Werkstudentin ist schon unterschrieben. Das ärgert uns selbst ein bisschen, denn deine Ideen sind klasse.

    Als kleine Entschuldigung für die vergebliche Mühe geht dein nächster Kaffee bei uns aufs Haus.

    Liebe Grüße
    Hauke

    Nordbohne Rösterei GmbH, Flensburg
    Dienstag bis Samstag geöffnet
- kind: interview
  from: "Famille Desrosiers <c.desrosiers@courrier.example.org>"
  subject: "Garde de nos jumeaux"
  text: |
    Bonjour Madame Camara,

    Merci d'avoir répondu à notre annonce pour le CDI de garde à domicile. Vos dix ans d'expérience nous rassurent beaucoup. Accepteriez-vous de venir à la maison samedi vers 10 h 30 ? Les garçons seront réveillés, vous pourrez faire leur connaissance, et nous parlerons des horaires et de la rémunération.

    Nous sommes au troisième étage, interphone Desrosiers. Si vous avez des lettres d'anciens employeurs, apportez-les.

    Bien à vous,
    Claire et Antoine
- kind: other
  from: "Founders Forge <programme@foundersforge.example.org>"
  subject: "Your application to the spring cohort"
  text: |
    Hi Imogen,

    Thank you for telling us about your refill shop idea. We reviewed over 300 applications for twelve start-up grants, and we're sorry to say yours wasn't selected this round. The judges wanted to see more evidence of customer demand.

    Our free Tuesday workshops are open to all, and plenty of funded businesses got through on a second attempt. The autumn round opens on 1 August.

    Keep going,
    The Founders Forge Team

    Supported by the regional growth fund.
- kind: confirmation
  from: "Flugtechnik Aerowerk <aerowerk@myworkday.example.org>"
  subject: "Ihre Bewerbung ruht vorübergehend"
  text: |
    Guten Tag Herr Lefeber,

    wegen der Werksferien pausiert die Bearbeitung aller Bewerbungen vom 28. Juli bis zum 15. August. Das betrifft auch Ihre Bewerbung als Fluggerätmechaniker, die uns vollständig vorliegt.

    Die Stelle ist weiterhin offen, und Sie bleiben im Verfahren. Nach der Pause setzen wir die Prüfung in der Reihenfolge des Eingangs fort.

    Einen schönen Sommer wünscht
    Ihr Recruiting-Team

    Aerowerk Flugtechnik GmbH, Sitz Augsburg. Automatisch erstellte Nachricht.
- kind: rejection
  from: "ONG Terres Vives <recrutement@terresvives.example.org>"
  subject: "Coordination de terrain, Tchad"
  text: |
    Chère Émilie,

    Ton engagement ne fait aucun doute et ton test écrit était de bon niveau. Le contexte sécuritaire nous impose cependant d'envoyer une personne ayant déjà dirigé une base isolée. Ce départ se fera donc sans toi.

    Une première mission sur un poste d'adjointe serait une bonne marche ; nous en publions plusieurs par an.

    Merci d'avoir pensé à Terres Vives.

    Solidairement,
    Moussa Tandjigora
    Chargé des ressources humaines expatriées
- kind: interview
  from: "Travel Desk <candidate-travel@helixmoor.example.org>"
  subject: "Itinerary for your campus interview"
  text: |
    Dear Dr. Szymanska,

    Here is the schedule for your visit as a finalist for the Senior Scientist position. You arrive Sunday evening, and Dr. Patel will collect you from the hotel at 8:15 on Monday. Your seminar is at 9:00, followed by individual interviews until 3:30 and a wrap-up with HR.

    Please review the attached agenda and confirm by tomorrow so that we can issue the tickets.

    Safe travels,
    Lorraine Utley
    Candidate Coordinator, Helixmoor Therapeutics
- kind: other
  from: "Lukas Wendland <lukas.wendland@postfach.example.org>"
  subject: "Kannst du mal über meine Bewerbung schauen?"
  text: |
    Hi Caro,

    du bist doch gerade voll im Thema. Ich will mich bei den Stadtwerken bewerben und hänge beim Anschreiben fest. Klingt „Über eine Einladung zu einem persönlichen Gespräch freue ich mich sehr“ zu altbacken? Datei ist im Anhang, sei ruhig gnadenlos.

    Als Bezahlung biete ich Pizza am Donnerstag. Und sag Bescheid, ob ich am Wochenende deine Katze füttern soll.

    Danke dir!
    Lukas
- kind: confirmation
  from: "Cimenterie du Vercors <system@successfactors.cimvercors.example.org>"
  subject: "Récapitulatif de votre candidature"
  text: |
    Bonjour Monsieur Perrachon,

    Voici le récapitulatif de votre envoi.

    Poste : Conducteur d'installation en 5x8
    Site : Saint-Égrève
    Date de dépôt : 14 avril, 21 h 07
    Pièces jointes : CV, habilitations
    État : reçue, en attente de traitement

    Le service des ressources humaines du site en prendra connaissance dans les prochains jours. Nous vous remercions de votre démarche.

    Cimenterie du Vercors

    Ce courriel a été émis par notre outil de gestion des candidatures.
- kind: rejection
  from: "Parish Clerk <clerk@nether-aldwick.example.org>"
  subject: "Groundsperson vacancy"
  text: |
    Dear Mr Tolhurst,

    At its meeting on 9 September the Staffing Committee resolved, under minute 25/41, to appoint another of the three persons interviewed. I am directed to convey the Council's thanks for your attendance and for your helpful observations on the drainage of the cricket field.

    Your papers will be destroyed after six months in accordance with our retention schedule.

    Yours sincerely,
    Hilary Bunce
    Clerk to Nether Aldwick Parish Council
- kind: interview
  from: "Lieferling <lieferling-jobs@m.personio.example.org>"
  subject: "Abgesagt: Interview am Montag / neuer Vorschlag"
  text: |
    Hallo Deniz,

    gleich bekommst du eine Kalenderabsage für Montag. Bitte nicht erschrecken! Unsere Teamleiterin muss kurzfristig ins Lager nach Dortmund, an unserem Interesse an dir ändert das nichts.

    Wir würden dein Interview für die Tourenplanung gern auf Mittwoch, 10 Uhr, schieben. Gib mir kurz ein Zeichen, dann schicke ich die neue Einladung raus.

    Sorry für das Hin und Her
    Vanessa Kordt
    Recruiting, Lieferling GmbH
- kind: other
  from: "Thermiconfort <planning@thermiconfort.example.org>"
  subject: "Planifions votre entretien annuel"
  text: |
    Bonjour Madame Lacombrade,

    La date de votre entretien annuel approche. Notre technicien sera dans votre secteur les 7 et 9 octobre ; merci de choisir une demi-journée depuis votre espace client.

    La visite dure environ quarante-cinq minutes. Veillez à dégager l'accès à la chaudière et à l'éteindre deux heures avant. L'attestation destinée à votre assureur vous sera remise sur place.

    Cordialement,
    Le service planning

    Thermiconfort, dépannage sept jours sur sept
- kind: confirmation
  from: "Fairhaven Museum <people@fairhaven-museum.example.org>"
  subject: "Automatic reply: Collections Assistant application"
  text: |
    Thank you for your email. If you are applying for the Collections Assistant post, please take this as confirmation that your application has reached us.

    I work Tuesdays to Thursdays and will log it when I am next in. We are a very small team and are sorry that we cannot give feedback to those who are not shortlisted. Everyone will be told the outcome by 30 May.

    Kind regards,
    Jo Penhaligon
    Administrator, Fairhaven Museum
- kind: rejection
  from: "Prof. Dr. Harald Quistorp <quistorp@th-marlow.example.org>"
  subject: "Berufungsverfahren Technische Mechanik"
  text: |
    Sehr geehrte Frau Kollegin,

    ich darf Ihnen mitteilen, dass der Ruf auf die oben genannte Professur ergangen ist und angenommen wurde. Die Ernennung von Herrn Dr. Selig soll zum 1. Oktober erfolgen. Das Verfahren, in dem Sie den dritten Listenplatz erreicht haben, ist damit beendet.

    Ihr Probevortrag ist der Kommission in bester Erinnerung geblieben.

    Mit kollegialen Grüßen
    Harald Quistorp
    Dekan, Technische Hochschule Marlow
- kind: interview
  from: "Bricoval Recrutement <jobdating@bricoval.example.org>"
  subject: "Votre créneau pour l'ouverture du magasin d'Albi"
  text: |
    Bonjour Monsieur Puech,

    Après lecture de votre candidature au poste de conseiller de vente, nous vous avons réservé un entretien individuel lors de notre matinée de recrutement : mardi 20 mai à 10 h 40, salle des Cordeliers, table 6.

    Vous échangerez un quart d'heure avec le futur chef du rayon bois. Présentez ce message à l'entrée, l'accès se faisant uniquement sur convocation.

    À très bientôt,
    L'équipe Bricoval

    Un empêchement ? Libérez votre créneau en ligne.
- kind: other
  from: "Employment Support <journal@worksupport.example.org>"
  subject: "Your work search review"
  text: |
    Dear Mr Haddow,

    Your next appointment with your work coach, Sandra, is on Wednesday 19 March at 10:20 at the Castle Street office. This is a regular interview about your benefit claim and lasts around twenty minutes.

    Before you come, update your online journal with the jobs you have applied for. If you miss the appointment without good reason, your payments may be reduced.

    Employment Support Service

    We will never ask for bank details by email.
- kind: confirmation
  from: "Buchhandlung Eulenspiegel & Tochter <laden@eulen-tochter.example.org>"
  subject: "Ihr Umschlag"
  text: |
    Liebe Frau Winterhalder,

    meine Kollegin hat mir den Umschlag gegeben, den Sie am Samstag an der Kasse abgegeben haben. Ich wollte nur, dass Sie wissen: Er ist nicht zwischen den Remittenden verschwunden.

    Wir sammeln die Bewerbungen für die Buchhändlerstelle noch bis Monatsende und lesen dann alle am Stück, damit es gerecht zugeht. Danach melde ich mich.

    Herzliche Grüße
    Theresa Ammon
    Inhaberin

    Heute bestellt, morgen im Laden.
- kind: rejection
  from: "Néobanque Pivo <pivo@myworkday.example.org>"
  subject: "Et maintenant ?"
  text: |
    Bonjour Gaspard,

    Postuler demande du courage et du temps, merci de nous avoir accordé les deux. Nos chemins ne se croiseront pas sur le poste d'Analyste conformité : la personne qui nous rejoindra a été choisie cette semaine.

    Ce n'est peut-être que partie remise. Nous avons réuni sur notre blog quelques conseils pour réussir vos prochains entretiens, ici ou ailleurs.

    Prenez soin de vous,
    L'équipe Talent de Pivo

    Notification automatique, aucune réponse ne sera lue.
- kind: interview
  from: "Bernadette Okoro <b.okoro@lakeshore-county.example.org>"
  subject: "911 Dispatcher: skills test and oral board"
  text: |
    Dear Mr. Vasquez,

    You are scheduled for the dispatcher selection process on Saturday, June 7 at 9:00 a.m. in the Public Safety Building, Room 110. The morning begins with a typing and multitasking test; your oral board interview follows at 11:20.

    Bring a government-issued photo ID. Phones must be left in your vehicle. Reply to this email by June 2 to hold your seat.

    Sincerely,
    Bernadette Okoro
    Personnel Analyst, Lakeshore County

    County email is subject to public records law.
- kind: other
  from: "Lichtbild Studio Arndt <termine@lichtbild-arndt.example.org>"
  subject: "Ihr Bewerbungstermin am Freitag"
  text: |
    Hallo Herr Okoronkwo,

    wir freuen uns auf Sie am Freitag um 11 Uhr. Für Ihre Bewerbungsfotos planen wir eine halbe Stunde ein. Bringen Sie am besten zwei Oberteile mit, die Sie auch zum Vorstellungsgespräch tragen würden, möglichst ohne kleine Muster.

    Das Paket mit drei retuschierten Dateien kostet 69 Euro, zahlbar vor Ort. Die Auswahl treffen wir direkt gemeinsam am Bildschirm.

    Bis dann
    Mareike Arndt
    Fotografenmeisterin
- kind: rejection
  from: "Transports Guérineau <direction@guerineau.example.org>"
  subject: "Suite de l'essai de conduite"
  text: |
    Monsieur,

    Notre assureur refuse de couvrir sur les ensembles frigorifiques un conducteur ayant moins de deux ans de permis. J'ai insisté, rien à faire. Je suis donc obligé de renoncer à vous embaucher, alors que l'essai de mardi s'était bien passé.

    Faites vos premières armes en porteur et rappelez-moi dans dix-huit mois, je me souviendrai de vous.

    Salutations,
    Patrice Guérineau
    Transports Guérineau, entreprise familiale, Cholet
- kind: interview
  from: "Gwen Harcastle <gwen@thimble-theatre.example.org>"
  subject: "Wardrobe supervisor"
  text: |
    Dear Luca,

    I'm afraid we can't match the salary you mentioned; the top of our band is two thousand short. If that's a deal-breaker I quite understand.

    If it isn't, the production manager and I would very much like to see you and your portfolio on Monday at noon. Come to the stage door and they'll ring up for me. Allow an hour, including a look round the workroom.

    Do say yes,
    Gwen Harcastle
    General Manager, Thimble Theatre
- kind: other
  from: "Jobkompass Sicherheit <sicherheit@jobkompass.example.org>"
  subject: "Warnung vor gefälschten Einladungen"
  text: |
    Guten Tag Frau Hellwege,

    derzeit verschicken Unbekannte in unserem Namen angebliche Einladungen zu Vorstellungsgesprächen per Messenger. Dabei werden Nutzer aufgefordert, zur Identitätsprüfung ein Bankkonto zu eröffnen. Seriöse Arbeitgeber verlangen das nie.

    Ihr Konto ist nach unserer Kenntnis nicht betroffen. Melden Sie verdächtige Nachrichten bitte über unser Hilfecenter und schalten Sie die Anmeldung in zwei Schritten ein.

    Ihr Jobkompass-Sicherheitsteam

    Diese Servicenachricht geht an alle registrierten Mitglieder.
- kind: interview
  from: "Dr Paul Anglarède <p.anglarede@msp-des-sources.example.org>"
  subject: "Déjeuner avec l'équipe"
  text: |
    Bonjour Madame Roquebert,

    Chez nous, les embauches se décident à neuf, ce qui ne simplifie rien. Pour le poste de coordinatrice, le plus commode serait que vous veniez à notre réunion du jeudi, entre midi et deux. Chacun vous posera ses questions, vous poserez les vôtres, et il y aura de la quiche.

    Le 13 ou le 20, à votre convenance ?

    Cordialement,
    Paul Anglarède
    Médecin généraliste, maison de santé des Sources
- kind: other
  from: "Readwell Books <news@readwell.example.org>"
  subject: "The shortlist is here"
  text: |
    Hello Fiona,

    After months of reading and one very long lunch, our judges have picked six candidates for the Readwell Novel of the Year. Some big names didn't make the cut.

    Read our exclusive interview with debut author Tomi Adebanjo, then vote for your favourite by 30 November for a chance to win all six in hardback. Members get 20% off the whole list this week.

    Happy reading,
    The Readwell Booksellers

    Unsubscribe | View in browser | Find a shop
- kind: interview
  from: "Werkfeuerwehr Chemiepark Lohe <auswahl@taleo.chemiepark-lohe.example.org>"
  subject: "Ergebnis Ihres Onlinetests"
  text: |
    Sehr geehrter Herr Brandenstein,

    Sie haben den Onlinetest bestanden. Eine Zusage ist das noch nicht, wohl aber die Eintrittskarte zum praktischen Auswahltag am 10. Mai. Ab 8 Uhr stehen Drehleitersteigen, Schwimmen und eine handwerkliche Übung auf dem Programm, nachmittags folgt das Gespräch mit der Wachleitung.

    Bitte melden Sie sich bis zum 2. Mai im Portal an.

    Mit freundlichen Grüßen
    Personalgewinnung

    Chemiepark Lohe Betriebsgesellschaft mbH
- kind: other
  from: "Covoiturage Roulenco <trajets@roulenco.example.org>"
  subject: "Votre demande n'a pas été acceptée"
  text: |
    Bonjour Mélanie,

    Sylvain n'a malheureusement pas retenu votre demande pour le trajet Rennes - Paris du lundi 8 à 6 h 30. Les conducteurs refusent parfois parce que la voiture est déjà pleine ou que le détour est trop long ; n'y voyez rien de personnel.

    Vous ne serez pas débitée. Cinq autres conducteurs partent le même matin, à partir de 24 euros.

    Bonne route,
    L'équipe Roulenco

    Centre d'aide | Conditions d'utilisation
- kind: rejection
  from: "Ostrava Lane Consulting <careers@successfactors.ostravalane.example.org>"
  subject: "Your candidature for Senior Associate"
  text: |
    Dear Rohit,

    Greetings from Ostrava Lane!

    This is with reference to the discussions you had with our Pune leadership team. We wish to inform you that your profile has not been shortlisted for the further rounds, as the requirement calls for deeper exposure to treasury operations.

    You may apply afresh after a cooling period of six months. We wish you the very best in your future endeavours.

    Thanks and regards,
    Talent Acquisition Group

    This is a system-generated mail. Kindly do not revert.
- kind: interview
  from: "Seniorenhaus Lindenhof <pdl@lindenhof-pflege.example.org>"
  subject: "Ihre Kurzbewerbung über unser Formular"
  text: |
    Hallo Frau Dragomir,

    Sie haben uns gestern Ihre Nummer und drei Sätze hinterlassen, und mehr brauchen wir erst einmal gar nicht. Kommen Sie zum Vorstellen vorbei! Ich bin Dienstag und Donnerstag von 13 bis 16 Uhr im Haus. Schreiben Sie mir einfach, wann es Ihnen zwischen Ihren Schichten passt.

    Zeugnisse können Sie später nachreichen.

    Viele Grüße
    Ramona Kittelmann
    Pflegedienstleitung

    Seniorenhaus Lindenhof GmbH, Pflege mit Herz seit 1994
- kind: other
  from: "Budget participatif <participation@ville-orsanne.example.org>"
  subject: "Votre candidature au conseil de quartier"
  text: |
    Bonjour Monsieur Delahousse,

    Vous vous êtes porté volontaire pour siéger au conseil de quartier des Minimes et nous vous en remercions. Le tirage au sort effectué mardi parmi 94 habitants ne vous a pas désigné.

    Les réunions plénières restent ouvertes au public, et vous pouvez déposer une idée au budget participatif jusqu'au 15 décembre. Nous espérons vous y retrouver.

    Cordialement,
    La mission Démocratie locale
    Ville d'Orsanne
- kind: confirmation
  from: "Copperleaf Studios <no-reply@greenhouse.copperleaf.example.org>"
  subject: "We got your take-home"
  text: |
    Hi Anders,

    Thanks for sending back the exercise for the Technical Writer role. It has been anonymized and passed to two reviewers, who will score it independently.

    That normally takes about a week. Your application stays open in the meantime and there's nothing more we need from you. If you spot a typo after the fact, don't worry, everybody does.

    Best,
    Copperleaf Studios Recruiting

    We use your submission only to evaluate your application.
- kind: rejection
  from: "Sicherheitsdienst Argus Nord <personal@argus-nord.example.org>"
  subject: "Ihr Termin am Dienstag"
  text: |
    Sehr geehrter Herr Maurach,

    zu dem vereinbarten Vorstellungsgespräch am Dienstag um 10 Uhr sind Sie nicht erschienen, und auch telefonisch konnten wir Sie nicht erreichen. Einen Ersatztermin werden wir nicht anbieten. Ihre Bewerbung als Empfangsmitarbeiter verfolgen wir nicht weiter.

    Ihre Daten werden nach Ablauf der gesetzlichen Frist gelöscht. Für die Zukunft wünschen wir Ihnen dennoch alles Gute.

    Mit freundlichen Grüßen
    Bernd Klawitter
    Einsatzleitung, Argus Nord GmbH
- kind: interview
  from: "Banque Hélvane <rh@helvane.example.org>"
  subject: "Assessment du 3 juin"
  text: |
    Chère Madame,

    Comme annoncé lors de notre dernière entrevue, la procédure pour le poste de responsable d'agence comprend une évaluation par un cabinet externe. Vous êtes attendue le 3 juin de 8 h 30 à 16 h chez Perspectiva, à Lausanne, pour des mises en situation managériales et un entretien avec une psychologue.

    Le repas de midi est organisé. Nous vous remercions de nous confirmer votre participation.

    Meilleures salutations,
    Yves Monnerat
    Banque Hélvane SA
- kind: other
  from: "Crestline Pensions <members@crestline.example.org>"
  subject: "Your annual statement is ready"
  text: |
    Dear Ms Whitlock,

    Your pension statement for the year to 5 April is now available in your online account. As your former employer has stopped contributing, your plan is shown as paid up, but it remains invested and charges continue to apply.

    When you start a new job you may be able to combine it with your new workplace scheme. Please also check that your nominated beneficiary is up to date.

    Kind regards,
    Member Services

    Investments can fall as well as rise.
- kind: confirmation
  from: "Naturschutzbund Moorland <stellen@moorland-natur.example.org>"
  subject: "Projektleitung Wiedervernässung"
  text: |
    Liebe Bewerberinnen und Bewerber,

    wir haben alle Ihre Unterlagen erhalten und sind überwältigt von der Resonanz. Bevor wir auswählen dürfen, muss noch der Förderbescheid des Landes eintreffen, mit dem wir täglich rechnen.

    Bis dahin verschicken wir weder Einladungen noch Absagen. Alle Bewerbungen bleiben im Verfahren, sofern Sie uns nichts anderes mitteilen. Danke, dass Sie mit uns warten.

    Herzliche Grüße
    Imke Tjarks
    Geschäftsstelle

    Spenden an unseren Verein sind steuerlich absetzbar.
- kind: rejection
  from: "Sélection Wallonie-Est <selection@wallonie-est.example.org>"
  subject: "Sélection AFG25-071 - notification"
  text: |
    Monsieur,

    Vous avez obtenu 47 points sur 100 à l'entretien pour la fonction de gestionnaire de dossiers, le minimum requis étant de 60. Vous n'êtes dès lors pas lauréat et n'êtes pas versé dans la réserve de recrutement.

    Un retour écrit peut être demandé dans les trois mois. Un recours en annulation est ouvert dans les soixante jours de la présente notification.

    Veuillez agréer nos salutations distinguées.

    Delphine Wauthelet
    Responsable de sélection
- kind: interview
  from: "Hollybrook Nursery <manager@hollybrook.example.org>"
  subject: "Stay and play"
  text: |
    Hi Shannon,

    Lovely to speak earlier. As promised, here are the details for the second part of your application for Room Leader. We call it a stay and play: you'll spend an hour with our toddlers on Wednesday from 9.30 while Bev and I observe, and we'd like you to lead one simple activity.

    Wear something that can survive paint. Phones go in the office locker.

    See you then,
    Nicola Farrant
    Manager, Hollybrook Day Nursery
- kind: other
  from: "Autoversicherung Direktum <schaden@direktum.example.org>"
  subject: "Eingangsbestätigung"
  text: |
    Sehr geehrte Frau Pohlenz,

    vielen Dank für die Zusendung Ihrer Unterlagen und das entgegengebrachte Vertrauen. Wir werden diese sorgfältig prüfen und uns so bald wie möglich bei Ihnen melden.

    Ihr Parkschaden wird unter der Nummer 25-771-093 geführt. Bitte lassen Sie das Fahrzeug erst reparieren, wenn wir den Kostenvoranschlag freigegeben haben. Eine Partnerwerkstatt nennen wir Ihnen gern.

    Mit freundlichen Grüßen
    Ihr Schadenteam

    Direktum Versicherung AG, Sitz Coburg
- kind: confirmation
  from: "Lycée agricole de Bellerive <secretariat@lycee-bellerive.example.org>"
  subject: "Assistant d'éducation - pièce manquante"
  text: |
    Bonjour Madame Joubertin,

    Nous avons réceptionné votre candidature au poste d'assistante d'éducation à l'internat. La lettre de motivation annoncée dans votre message n'était pas jointe ; pourriez-vous nous la faire parvenir d'ici vendredi ?

    Votre CV est déjà enregistré. La conseillère principale d'éducation regardera l'ensemble des dossiers à son retour, le 25 août.

    Bien cordialement,
    Muriel Chassagnon
    Secrétariat de direction

    Établissement public local d'enseignement agricole de Bellerive
- kind: rejection
  from: "Kenji Marlowe <kenji@driftwoodai.example.org>"
  subject: "Re: Offer deadline on my side"
  text: |
    Hi Paloma,

    Thanks for being upfront. My honest advice is to take the other offer. We talked it through this morning and we aren't going to get to a yes for this role, and I'd hate for you to lose a good thing waiting on us.

    It was a pleasure getting to know you.

    Kenji
    VP Product, Driftwood

    > Hi Kenji, I have another offer expiring Friday, but you're
    > still my first choice. Could we schedule the final
    > interview before then?
- kind: interview
  from: "Ministerium für Landesentwicklung <referat12@mle.example.org>"
  subject: "Referent/in Breitbandausbau - Ihre Rückfrage"
  text: |
    Sehr geehrte Frau Dr. Aksoy,

    Ihrem Wunsch nach einer Verlegung in den Juli können wir leider nicht entsprechen, da die Kommission nur an zwei Tagen zusammentritt. Wir können Ihnen jedoch anbieten, das Auswahlgespräch am 24. Juni um 15 Uhr per Videokonferenz von Ihrem Urlaubsort aus zu führen.

    Bitte teilen Sie bis Donnerstag mit, ob Sie hiervon Gebrauch machen.

    Mit freundlichen Grüßen
    Im Auftrag
    Volker Steinhäuser
    Referat 12, Personal
- kind: other
  from: "École Numéria <admissions@numeria.example.org>"
  subject: "Votre profil nous intéresse"
  text: |
    Bonjour Samuel,

    Et si vous deveniez analyste de données en douze semaines ? Nos formations intensives accueillent des personnes en reconversion, sans prérequis technique. La prochaine session démarre le 5 janvier et il reste quatre places.

    Réservez un appel gratuit avec un conseiller pour parler du programme et du financement des 6 900 euros de frais de scolarité.

    À bientôt,
    L'équipe Numéria

    Vous recevez cette publicité car vous avez accepté les offres de nos partenaires. Désinscription.
- kind: confirmation
  from: "Atlas Freight <atlasfreight@myworkday.example.org>"
  subject: "Thank you for your interest in Atlas Freight"
  text: |
    Dear Yolanda,

    We appreciate the time you took to apply for Customs Broker (R-30982). We are fortunate to attract many qualified people and cannot speak with all of them.

    Your materials are now being reviewed. If we decide not to move forward, we will tell you by email rather than leave you wondering; if we would like to talk, a recruiter will reach out directly.

    Sincerely,
    Atlas Freight Talent Acquisition

    Business process: Job Application. Do not reply to this notification.
- kind: rejection
  from: "Modellbau Zirngibl <info@zirngibl-modellbau.example.org>"
  subject: "Ihre Bewerbung vom letzten Herbst"
  text: |
    Sehr geehrter Herr Pfaffinger,

    beim Aufräumen ist mir Ihre Bewerbung in die Hände gefallen, auf die Sie nie eine Antwort bekommen haben. Das gehört sich nicht, und ich entschuldige mich dafür.

    Wir geben den Betrieb zum Jahresende aus Altersgründen auf und stellen niemanden mehr ein. Ich hoffe sehr, dass Sie inzwischen woanders untergekommen sind; gute Formenbauer werden gebraucht.

    Mit freundlichem Gruß
    Xaver Zirngibl
    Modell- und Formenbau seit 1979
- kind: interview
  from: "Téléo Services <recrutement@taleo.teleo.example.org>"
  subject: "Nous vous appellerons vendredi"
  text: |
    Bonjour Madame Marie-Sainte,

    Dans le cadre de votre candidature au poste de conseillère à distance, un entretien de préqualification téléphonique est programmé vendredi entre 14 h et 14 h 30. L'appel proviendra d'un numéro masqué et comprendra une courte simulation avec un client.

    Si vous n'êtes pas disponible, modifiez l'horaire depuis votre espace avant jeudi midi.

    Cordialement,
    Le centre de recrutement Téléo

    Cet échange pourra être enregistré avec votre accord.
- kind: other
  from: "Maureen Tidball <maureen.t@mailbox.example.org>"
  subject: "Re: Would you be a referee?"
  text: |
    Dear Joseph,

    Of course I will, and gladly. Use this address, as I no longer look at the work one since retiring. I shall tell anyone who asks that you were the only person who ever understood the stock system.

    Do let me know when you get an interview so I can listen out for the phone. And come for coffee some time; the garden is at its best in June.

    Fondly,
    Maureen

    > I've started applying again and wondered if I might give your name.
- kind: confirmation
  from: "Donaupack GmbH <jobs@donaupack.example.org>"
  subject: "Ihre Bewerbung um eine Lehrstelle"
  text: |
    Liebe Frau Hasanovic,

    danke, dass Sie Ihre Lehre zur Bürokauffrau bei uns machen möchten. Ihre Bewerbung ist gut bei uns eingelangt. Wir sammeln heuer bis zu den Semesterferien und sehen uns danach alle Unterlagen an.

    Bitte schicken Sie uns Ihre Schulnachricht nach, sobald Sie diese bekommen haben. Spätestens Ende Februar erfahren Sie, wie es weitergeht.

    Freundliche Grüße
    Gerlinde Aistleitner
    Lehrlingsausbildung

    Donaupack GmbH, Linz, staatlich ausgezeichneter Ausbildungsbetrieb
- kind: rejection
  from: "Solange Imbertin <solange@agence-tamaris.example.org>"
  subject: "Invitation à garder le contact"
  text: |
    Bonjour Victor,

    J'aurais aimé vous écrire pour fixer le second entretien dont nous avions parlé. Entre-temps, l'agence a perdu le budget sur lequel vous deviez travailler, et le poste de concepteur-rédacteur disparaît avec lui.

    Il n'y aura donc pas de suite, à mon grand regret. Ajoutez-moi à votre réseau : je relaierai volontiers votre book autour de moi.

    Très cordialement,
    Solange Imbertin
    Directrice de création, agence Tamaris, Marseille
- kind: interview
  from: "Aldous Penn <aldous@pennandquill-accounts.example.org>"
  subject: "Your speculative letter"
  text: |
    Dear Mrs Rahimi,

    We have no advertised vacancy, and I had begun a polite note to say so when our bookkeeper of nineteen years came in to announce her retirement. I don't believe in omens, but I do believe in saving on agency fees.

    Might you call at the office on Thursday at eleven, so that my partner and I can discuss the position with you?

    Yours sincerely,
    Aldous Penn
    Penn & Quill, Chartered Accountants
- kind: other
  from: "Schöffenwahlstelle <wahlen@lindenau-ost.example.org>"
  subject: "Ihre Meldung als Wahlhelfer"
  text: |
    Sehr geehrter Herr Trautvetter,

    vielen Dank für Ihre Bereitschaft, bei der Kommunalwahl ehrenamtlich mitzuhelfen. Erfreulicherweise haben sich mehr Bürgerinnen und Bürger gemeldet, als wir in den Wahllokalen benötigen. Wir können Sie diesmal deshalb nicht einteilen.

    Wenn Sie einverstanden sind, merken wir Sie für die nächste Wahl vor. Ihre Wahlbenachrichtigung erhalten Sie wie gewohnt mit der Post.

    Mit freundlichen Grüßen
    Im Auftrag
    Kerstin Ulbrand
    Wahlamt der Stadt Lindenau-Ost
- kind: confirmation
  from: "Atelier Mécaprécis <rh@mecaprecis.example.org>"
  subject: "Suite au forum de samedi"
  text: |
    Bonjour Monsieur Grandjacques,

    Vous nous avez remis votre candidature de tourneur-fraiseur sur notre stand samedi dernier. Je vous confirme qu'elle a été saisie dans notre base et transmise ce matin au chef d'atelier, qui doit en lire une trentaine.

    Je ne connais pas encore son avis. Dès qu'il me l'aura donné, je vous en ferai part.

    Merci de votre visite,
    Karine Vuillermoz
    Assistante RH

    Mécaprécis, décolletage et usinage, Cluses
- kind: rejection
  from: "Executive Office <search@harrowgate-foundation.example.org>"
  subject: "Director of Programs search"
  text: |
    Dear Ms. Lindgren-Obi,

    Before it appears in tomorrow's newsletter, I wanted you to hear from me that the board has named Carla Estévez as our next Director of Programs. You were one of two finalists, and the discussion was long.

    Thank you for the seriousness you brought to every conversation. You changed how several of us think about rural grantmaking, and I hope our paths cross again.

    With real admiration,
    Thomas Greaves
    President, Harrowgate Foundation
- kind: interview
  from: "Stadtreinigung Hafenau <bewerbung@softgarden.sr-hafenau.example.org>"
  subject: "Wir möchten Sie kennenlernen"
  text: |
    Guten Tag Herr Tesfay,

    Sie haben sich als Müllwerker beworben. Vielen Dank! Wir möchten mit Ihnen sprechen.

    Wann? Montag, 3. März, um 9 Uhr.
    Wo? Betriebshof Ost, Kranweg 8. Melden Sie sich beim Pförtner.
    Was brauchen Sie? Ihren Ausweis und Ihre Arbeitserlaubnis.

    Das Gespräch dauert 30 Minuten. Sie können an dem Tag nicht? Dann schreiben Sie uns. Wir finden einen neuen Termin.

    Freundliche Grüße
    Anke Rohwedder
    Stadtreinigung Hafenau
- kind: other
  from: "Emploirama <enquete@emploirama.example.org>"
  subject: "Avez-vous décroché un entretien ?"
  text: |
    Bonjour Corentin,

    Vous utilisez Emploirama depuis trois mois et nous aimerions savoir où vous en êtes. Avez-vous reçu des réponses, passé des entretiens, signé un contrat ? Notre questionnaire anonyme prend quatre minutes et nous aide à améliorer le site.

    Pour vous remercier, dix chèques-cadeaux de 50 euros seront tirés au sort parmi les participants.

    Merci d'avance,
    L'équipe Études

    Vos réponses ne sont transmises à aucun employeur. Ne plus recevoir d'enquêtes.
- kind: confirmation
  from: "Crewing Office <crew@selkie-ferries.example.org>"
  subject: "RE: RE: Deckhand application"
  text: |
    Hello Eilidh,

    Yes, third time lucky, the attachments came through. I now have your CV, sea survival certificate and medical, and you're down as an applicant for the summer deckhand posts.

    The marine superintendent looks at them all once the refit is finished, probably the second week of March. I can't tell you more than that just now.

    Regards,
    Morag Sinclair-Bain
    Selkie Ferries Ltd

    > Sorry, trying again with smaller files. Did these arrive?
- kind: rejection
  from: "Quantara <no-reply@greenhouse.quantara.example.org>"
  subject: "Deine Bewerbungen bei Quantara"
  text: |
    Hallo Sergej,

    du hast dich gleich auf drei Rollen bei uns beworben, danke für so viel Begeisterung! Wir haben dein Profil mit allen drei Teams besprochen: Data Engineering, Analytics und Platform. Keines sieht aktuell ein Match.

    Damit du nicht dreimal dieselbe Mail bekommst, gilt diese Antwort für alle Bewerbungen. Wir drücken dir die Daumen, dass es woanders klappt.

    Viele Grüße
    Quantara Talent Team

    Quantara GmbH, München. Hinweise zum Datenschutz findest du online.
- kind: interview
  from: "Domaine des Hautes Haies <ecuries@hauteshaies.example.org>"
  subject: "Re: palefrenière soigneuse"
  text: |
    Bonsoir Maud,

    Ce sont les chevaux qui auront le dernier mot, alors autant vous les présenter tout de suite. Venez lundi à 7 h faire les boxes et les sorties au paddock avec moi. À midi, nous saurons toutes les deux si la place est pour vous.

    Prenez des bottes et de quoi vous changer. Je peux vous récupérer à la gare si vous me prévenez la veille.

    Bénédicte Aumerle
    Écuries des Hautes Haies
- kind: other
  from: "Thornsea Blood Donors <sessions@blooddonors.example.org>"
  subject: "We'd love to see you again"
  text: |
    Dear Priyanka,

    It has been sixteen weeks since your last visit, which means you're eligible to give blood again. People with your blood type are especially needed this month.

    We have openings at the leisure centre on Tuesday 4th at 12:10, 14:45 and 17:30. Choose a time online and allow an hour, including a short confidential screening interview with a nurse.

    Thank you for all you do,
    Donor Services

    Please eat and drink well before your appointment.
- kind: confirmation
  from: "Talentwerk IT <matching@talentwerk-it.example.org>"
  subject: "Ihr Profil liegt beim Kunden"
  text: |
    Hallo Herr Baumgärtel,

    wie gestern besprochen habe ich Ihre Bewerbung für die Festanstellung als SAP-Berater heute beim Kunden eingereicht. Der Eingang wurde mir von dort bestätigt. Die IT-Leiterin will sich bis Ende nächster Woche alle Vorschläge ansehen.

    Bitte bewerben Sie sich in der Zwischenzeit nicht zusätzlich direkt, das führt nur zu Dubletten. Ich halte Sie auf dem Laufenden.

    Beste Grüße
    Celina Marquardsen
    Talentwerk IT GmbH, Stuttgart
- kind: rejection
  from: "Groupe Lactavia <system@successfactors.lactavia.example.org>"
  subject: "Graduate Program : votre parcours"
  text: |
    Bonjour Héloïse,

    Félicitations pour être arrivée jusqu'à la finale de notre Graduate Program : seuls 3 % des candidats y parviennent, et vous pouvez en être fière.

    La promotion de cette année est maintenant constituée et nous n'avons pas pu vous y faire une place. Un membre du jury vous enverra une synthèse de ses observations, que nous espérons utile pour la suite.

    Avec tous nos encouragements,
    L'équipe Jeunes talents

    Groupe Lactavia, coopérative agricole
- kind: interview
  from: "HireNest Messages <messages@hirenest.example.org>"
  subject: "New message from Ridley's Garden Centre"
  text: |
    Hello Callum,

    You have a new message about your application for Yard Assistant:

    "Hi Callum, saw you've got your forklift ticket. Could you pop in tomorrow or Friday, any time before 3, for a quick chat about the job? Ask for Big Phil at the tills. Cheers."

    Employers appreciate a prompt answer. Reply from your HireNest inbox.

    The HireNest Team

    Never pay money or share bank details to get a job. Report this message.
- kind: other
  from: "Musikschule Tonleiter <buero@tonleiter.example.org>"
  subject: "Ihre Anfrage Klavierunterricht"
  text: |
    Liebe Frau Engelbrecht,

    danke für Ihr Interesse an unserer Schule. Zurzeit haben wir leider keine freie Stelle im Stundenplan, die zu Ihren Zeiten passt; die Abendtermine für Erwachsene sind bei allen drei Klavierlehrkräften belegt.

    Gern behalten wir Ihre Daten und kommen auf Sie zu, wenn jemand aufhört. Vormittags könnten Sie dagegen sofort mit einer kostenlosen Schnupperstunde beginnen.

    Freundliche Grüße
    Matthias Orlob
    Musikschule Tonleiter, Verwaltung
- kind: confirmation
  from: "Clinique vétérinaire des Dunes <equipe@veto-dunes.example.org>"
  subject: "Toutes nos excuses pour le délai"
  text: |
    Bonjour Madame Verhaeghen,

    Je suis au regret de ne pas pouvoir vous répondre aussi vite que je le voudrais. Mon associée est en congé maternité jusqu'au 10 et nous choisissons toujours nos collaborateurs à deux.

    Votre candidature de vétérinaire salariée est bien là, je l'ai lue, et elle la lira à son retour. Le poste n'est promis à personne.

    Confraternellement,
    Dr Arnaud Becquart
    Clinique vétérinaire des Dunes
- kind: rejection
  from: "Wexmoor University Jobs <jobs@taleo.wexmoor.example.org>"
  subject: "Library Assistant LIB-204"
  text: |
    Dear Mr Coombes,

    Your application reached us at 00:17 on 2 October, after the vacancy had closed. I have raised your explanation with the recruiting manager, but in fairness to other applicants we do not make exceptions, and it will not be put before the panel.

    I realise this is frustrating. Similar posts come up most terms, and your saved form can be reused.

    Yours sincerely,
    Deborah Ainsley
    Recruitment Administrator, Wexmoor University
- kind: interview
  from: "Inka Sommerlatt <inka@tonspur-audio.example.org>"
  subject: "Lunch mit dem Team?"
  text: |
    Hey Robin,

    fachlich sind bei uns nach dem letzten Gespräch keine Fragen mehr offen. Bevor wir uns entscheiden, sollen dich aber noch die Leute treffen, mit denen du täglich im Schnitt sitzen würdest. Das ist bei uns die letzte Runde im Bewerbungsprozess.

    Hast du Donnerstag um halb eins Zeit? Wir bestellen vietnamesisch, sag gern, was du nicht isst.

    Liebe Grüße
    Inka
    Producerin, Tonspur Audio GmbH
- kind: other
  from: "Comité des fêtes <comite@fetes-sauveterre.example.org>"
  subject: "Vide-greniers : dossier reçu"
  text: |
    Bonjour Madame Ollagnier,

    Votre demande d'emplacement nous est bien parvenue, avec la copie de votre pièce d'identité et le chèque de douze euros. Les dossiers sont traités par ordre d'arrivée et nous vous communiquerons votre numéro de stand une semaine avant.

    L'installation se fait entre 6 h et 7 h 30, sans véhicule sur la place. En cas de forte pluie, le chèque ne sera pas encaissé.

    Amicalement,
    Roger, pour le comité des fêtes
- kind: confirmation
  from: "Greyfriars Robotics <greyfriars-jobs@m.personio.example.org>"
  subject: "Interviews and timing"
  text: |
    Hi Soo-ah,

    Several applicants for the Controls Engineer role have asked when interviews will be, so here is a note to everyone. We haven't chosen whom to invite yet. Our engineering leads are at a trade fair until the 18th and will start reading applications when they return.

    Yours is safely in the queue. Expect to hear one way or the other by the end of the month.

    Best,
    Euan Galbraith
    People Operations, Greyfriars Robotics Ltd
- kind: rejection
  from: "Jobkompass Bewerbungen <status@jobkompass.example.org>"
  subject: "Statusänderung: Empfang, Praxis am Markt"
  text: |
    Guten Tag Frau Lewandowa,

    der Arbeitgeber hat Ihre Bewerbung vom 11. September bearbeitet.

    Stelle: Mitarbeiterin Empfang in Teilzeit
    Unternehmen: Physiotherapie Praxis am Markt
    Neuer Status: nicht berücksichtigt
    Angegebener Grund: andere Bewerbungen passten besser

    Wir haben den Vorgang in Ihr Archiv verschoben. In Ihrer Nähe gibt es heute neun ähnliche Angebote, die Sie sich ansehen können.

    Ihr Jobkompass-Team

    Jobkompass übermittelt diese Nachricht im Auftrag des Arbeitgebers.
- kind: interview
  from: "Institut Polytech Garonne <rh@polytech-garonne.example.org>"
  subject: "TR : ingénieur pédagogique"
  text: |
    Bonjour Monsieur Assouline,

    Je vous transfère le message de notre directrice. Lequel des deux horaires vous conviendrait ? Je vous enverrai ensuite le plan du campus.

    Cordialement,
    Josette Marsan
    Service du personnel

    > Josette, le dossier Assouline est très bien, je veux le voir
    > avant les vacances. Proposez-lui le 16 à 9 h ou le 17 à 14 h,
    > quarante-cinq minutes, avec Karim si possible. Merci.

    Institut Polytech Garonne, établissement d'enseignement supérieur
- kind: other
  from: "Summit Cert Exams <results@summitcert.example.org>"
  subject: "Your assessment outcome"
  text: |
    Dear Mr Nwosu,

    Thank you for sitting the Project Practitioner examination on 6 August. We regret to inform you that you were unsuccessful on this attempt, scoring 56% against a pass mark of 60%.

    A breakdown by topic is available in your candidate portal. Your booking includes one free resit, which must be taken within six months. Many candidates find the risk module worth revisiting.

    Kind regards,
    Candidate Services
    Summit Cert Examinations Ltd
- kind: rejection
  from: "Opéra de Valmont <technique@opera-valmont.example.org>"
  subject: "Régisseur lumière"
  text: |
    Monsieur,

    Vous nous demandez si votre dossier est toujours à l'étude. Il ne l'est plus : le jury a fait son choix le 2 octobre, et un courrier aurait dû vous en avertir. Je vous présente nos excuses pour cet oubli, qui vous a laissé attendre inutilement.

    Nous vous remercions de l'intérêt porté à notre maison et vous souhaitons une belle saison.

    Cordialement,
    Agathe Fontvieille
    Administratrice de la direction technique
    Opéra de Valmont
- kind: interview
  from: "Messebau Kranich <personal@kranich-messebau.example.org>"
  subject: "Wegbeschreibung"
  text: |
    Guten Tag Frau Oltmanns,

    schön, dass es mit morgen klappt. Vom Bahnhof nehmen Sie den Bus 31 bis Gewerbering, dann sind es zweihundert Meter bis zur blauen Halle. Herr Kranich erwartet Sie um 14 Uhr zum Gespräch über die Stelle als Projektassistentin; danach ist noch eine kleine Excel-Aufgabe vorgesehen.

    Falls die Bahn Verspätung hat, genügt ein kurzer Anruf.

    Bis morgen
    Doris Feddersen
    Messebau Kranich GmbH & Co. KG
- kind: other
  from: "Mutuelle Oriane <adherents@mutuelle-oriane.example.org>"
  subject: "Maintien de vos garanties"
  text: |
    Bonjour Monsieur Carbonnel,

    Votre ancien employeur nous a signalé la fin de votre contrat de travail. Vous conservez gratuitement votre complémentaire santé pendant votre recherche d'emploi, dans la limite de douze mois.

    Il suffit de nous transmettre chaque trimestre votre attestation d'indemnisation et de nous prévenir dès que vous reprenez un poste. Votre nouvelle carte de tiers payant est téléchargeable dans l'application.

    Bien cordialement,
    Le service adhérents
    Mutuelle Oriane
- kind: interview
  from: "Stellan Rourke <stellan@openfjord.example.org>"
  subject: "Written interview - Support Engineer"
  text: |
    Hello Amara,

    We're a fully remote company spread over eleven time zones, so our first interview happens in writing. I'd like to invite you to a 60-minute text chat with me, no camera and no microphone. We'll talk through your experience and troubleshoot an imaginary customer's problem together.

    Would Tuesday 14:00 UTC or Wednesday 08:00 UTC suit you? I'll send a guest link once you've chosen.

    Cheers,
    Stellan
    Support Lead, Openfjord
- kind: other
  from: "Nachbarschaft Ulmenhof <hoffest@ulmenhof.example.org>"
  subject: "Wir würden Sie gern kennenlernen"
  text: |
    Liebe Frau Sandmeier,

    Sie wohnen nun seit vier Wochen im Hinterhaus, und wir haben uns bisher nur an den Briefkästen zugenickt. Am Samstag ab 16 Uhr ist unser Hoffest, eine gute Gelegenheit, sich einander vorzustellen.

    Jeder bringt etwas fürs Buffet mit, Grill und Bänke sind da. Geben Sie kurz Bescheid, ob Sie kommen? Bei Regen ziehen wir in den Fahrradkeller um.

    Herzliche Grüße
    Gudrun und Achim aus dem zweiten Stock
- kind: interview
  from: "Ambulances Saint-Roch <exploitation@ambulances-stroch.example.org>"
  subject: "Votre candidature d'auxiliaire ambulancier"
  text: |
    Bonjour Monsieur Tavares,

    Le poste de jour est pourvu, mais il m'en reste un de nuit, et vous écriviez être ouvert aux deux. Je vous propose donc un entretien jeudi à 18 h au garage, suivi d'un petit parcours de conduite avec notre régulateur.

    Apportez votre permis, votre attestation préfectorale et votre carnet de vaccination. Un simple « OK » en réponse me suffit.

    Cordialement,
    Nadia Belarbi
    Responsable d'exploitation, Ambulances Saint-Roch
- kind: other
  from: "CareerHarbor Billing <billing@careerharbor.example.org>"
  subject: "Unfortunately, your payment was declined"
  text: |
    Hi Stefan,

    We tried to renew your CareerHarbor Premium membership today, but your bank declined the charge of $14.99. We'll try again in three days.

    If the payment still doesn't go through, your account will move to the free plan. You'll keep your resume and saved searches but lose applicant insights and the interview question library. You can update your card under Account Settings.

    Thanks,
    CareerHarbor Billing

    This is a transactional message about your subscription.
