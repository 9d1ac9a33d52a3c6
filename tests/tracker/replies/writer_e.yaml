# Invented and model-labelled, all by one writer.
- kind: rejection
  from: "Gessner Kunststoffwerk <hr@gessner-kw.example.org>"
  subject: "Schichtführer Spritzguss"
  text: |
    Sehr geehrter Herr Tomczak,

    Sie haben lange auf Nachricht von uns warten müssen, dafür bitten wir um Entschuldigung. Bei der Vielzahl guter Bewerbungen gaben am Ende Nuancen den Ausschlag, und wir konnten Sie nicht berücksichtigen.

    Wir sind überzeugt, dass Sie bald eine passende Aufgabe finden.

    Freundliche Grüße
    i. A. Carola Venske
- kind: confirmation
  from: "Mutuelle Ardéa <recrutement@ardea.example.org>"
  subject: "Nous avons votre CV"
  text: |
    Bonjour Nawel,

    Vous souhaitez nous rejoindre en tant que conseillère relation adhérents, et nous en sommes ravis. Nos chargés de recrutement vont maintenant examiner votre parcours. Comptez quinze jours environ, un peu plus en cette période de fêtes.

    Tous nos postes sont ouverts aux personnes en situation de handicap.

    Mutuelle Ardéa
- kind: interview
  from: "Fiona Galbraith <fiona@skerrywind.example.org>"
  subject: "Planning Engineer - next steps"
  text: |
    Hello Arjun,

    Hope you had a decent break. Neil and I read your application over the holidays and would both like to hear more about the substation job you mention. How are you fixed on the 7th or 8th? An hour should do it, either here in Aberdeen or online.

    Regards,
    Fiona
- kind: other
  from: "Wohnbau Leinetal <vermietung@wohnbau-leinetal.example.org>"
  subject: "Ihre Bewerbung: Gartenstraße 12, 2. OG"
  text: |
    Sehr geehrte Frau Haddad,

    vielen Dank für Ihr Interesse an der Dreizimmerwohnung und die eingereichte Selbstauskunft. Wir haben uns für eine andere Mietpartei entschieden. Ihr Gesuch bleibt ein halbes Jahr gespeichert, passende Wohnungen bieten wir Ihnen automatisch an.

    Mit freundlichen Grüßen
    Ihr Vermietungsteam
- kind: rejection
  from: "Solène Pradier <spradier@verdanis.example.org>"
  subject: "Chef de projet digital : notre réponse"
  text: |
    Bonjour Maxime,

    J'ai essayé de vous joindre ce matin, sans succès. Nous avons tranché hier et c'est avec l'autre finaliste que nous allons poursuivre. Cela s'est joué à peu de chose, essentiellement la gestion de gros budgets.

    Je reste disponible pour un débriefing si vous le souhaitez.

    Solène
- kind: confirmation
  from: "Harrowgate Instruments <donotreply@harrowgate-inst.example.org>"
  subject: "Test Technician - 10944"
  text: |
    Dear Luis Paredes,

    You have completed all steps for the job listed above. Our recruiters are currently evaluating submissions against the posted qualifications. Should you not be selected, your profile will remain searchable for future openings.

    Applicants needing a reasonable accommodation may write to access@example.org.

    Human Resources
- kind: interview
  from: "Annegret Pohlmann <pohlmann@kita-wirbelwiese.example.org>"
  subject: "Re: Erzieherin ab März"
  text: |
    Liebe Frau Schuster,

    was Sie über Ihre Waldgruppe schreiben, hat uns gut gefallen. Mögen Sie am Montag, 11. Januar, um 14 Uhr zu uns kommen? Dann zeige ich Ihnen das Haus und wir setzen uns mit meiner Stellvertreterin zusammen. Bitte klingeln Sie am Seiteneingang, vorne schlafen die Kleinen.

    Annegret Pohlmann
- kind: interview
  from: "Talents Ovalys <agenda@ovalys.example.org>"
  subject: "Confirmé : échange avec Margaux Delaunay, mer. 6 janv."
  text: |
    Bonjour Rayan,

    Votre créneau est réservé.

    Objet : préqualification, poste de Business Developer
    Date : mercredi 6 janvier 2027, 11 h 00 à 11 h 30
    Lieu : https://visio.example.org/ovalys-md

    Pensez à tester votre micro quelques minutes avant. Un imprévu ? Vous pouvez replanifier depuis ce message.
- kind: rejection
  from: "Brindlecote Careers <careers@brindlecote.example.org>"
  subject: "Your Brindlecote application"
  text: |
    Hello Megan,

    We really appreciate the effort you put into applying for Assistant Buyer. Having weighed it up carefully, we won't be taking things any further this time round.

    With so many people applying we can't offer individual feedback, but we hope to see your name again.

    Take care,
    The Resourcing Team
- kind: confirmation
  from: "Taunusquell Recruiting <noreply@taunusquell.example.org>"
  subject: "Der erste Schritt ist gemacht"
  text: |
    Hallo Frau Engel,

    Ihre Onlinebewerbung als Key Account Managerin hat uns erreicht. Gemeinsam mit dem Fachbereich nehmen wir uns nun Zeit dafür. Sobald wir uns ein Bild gemacht haben, erfahren Sie, wie es weitergeht.

    Unsere Datenschutzhinweise finden Sie im Anhang.

    Erfrischende Grüße
    Ihr Recruiting-Team
- kind: other
  from: "La Lettre du Rebond <edito@rebond.example.org>"
  subject: "Candidature sans réponse : faut-il relancer ?"
  text: |
    Bonjour à toutes et à tous,

    Meilleurs vœux ! Au sommaire de ce premier numéro de l'année : trois modèles de relance, les salaires qui grimpent en 2027 et le témoignage de Nadège, devenue grutière à 44 ans après trente refus.

    Bonne lecture !

    Voir dans le navigateur | Se désinscrire
- kind: interview
  from: "Kelvora Talent <talent@kelvora.example.org>"
  subject: "Your virtual onsite schedule"
  text: |
    Hi Simone,

    Here's the lineup for Tuesday, January 12 (all times Pacific):

    9:00 System design with Hao
    10:15 Pair programming with Ingrid
    11:30 Values conversation with Terrence

    Please reply to confirm and sign the NDA ahead of time. Lunch is on us, voucher attached.

    Rooting for you,
    Kayla
- kind: rejection
  from: "Landesamt für Geodaten <personal@lfg.example.org>"
  subject: "Stellenbesetzungsverfahren 2026-73"
  text: |
    Sehr geehrter Herr Riedl,

    nach den Grundsätzen von Eignung, Befähigung und fachlicher Leistung ist beabsichtigt, den Dienstposten einer anderen Person zu übertragen. Ihrer Bewerbung konnte somit nicht entsprochen werden. Die Besetzung erfolgt frühestens zwei Wochen nach Zugang dieser Mitteilung.

    Mit freundlichen Grüßen
    gez. Hartung
    Regierungsoberinspektorin
- kind: confirmation
  from: "Garage Pellerin <atelier@garage-pellerin.example.org>"
  subject: "Re: mécanicien"
  text: |
    Bonjour,

    J'ai bien eu votre mail avec le CV. On est en plein inventaire, je regarde ça avec mon frère le week-end prochain et je vous dis. Pas la peine de le déposer aussi au garage.

    Bonne année
    Didier Pellerin
- kind: rejection
  from: "Tobias Wrenn <tobias@wrennandhale.example.org>"
  subject: "Re: Part II assistant"
  text: |
    Dear Isla,

    What a lovely portfolio, the boathouse especially. I only wish your timing had been better: we took on two assistants in November and simply haven't the desk or the workload for a third.

    Do try the bigger practices across the river, who I hear are busy.

    Tobias
- kind: interview
  from: "Leonie Kampe <leonie.kampe@finwerk24.example.org>"
  subject: "Sorry, müssen schieben"
  text: |
    Hi David,

    ich muss unseren Call zur Product-Owner-Stelle am Dienstag leider absagen, mir ist ein Workshop dazwischengerutscht. Am Interesse ändert das gar nichts! Wie sieht es bei dir Mittwoch um 10 oder Donnerstag um 17 Uhr aus? Dann wäre auch Basti aus dem Team dabei.

    LG Leonie
- kind: rejection
  from: "Enseignes Bricovert <candidature@bricovert.example.org>"
  subject: "Conseiller de vente jardin - Albi"
  text: |
    Bonjour,

    Nous avons lu votre CV avec attention. Il ne nous est toutefois pas possible de vous proposer un entretien, les disponibilités indiquées n'étant pas compatibles avec les besoins du magasin.

    Cette réponse ne remet nullement en cause vos compétences. Plein succès dans vos projets.

    L'équipe Bricovert
- kind: other
  from: "Linkwell <notifications@linkwell.example.org>"
  subject: "Finish your application to Dunmere Labs"
  text: |
    Hi Patrick,

    You saved Quality Manager at Dunmere Labs three days ago but haven't applied yet. It closes soon, and early applicants are twice as likely to hear back.

    You also appeared in 9 searches this week. See who's looking with a free month of Premium.

    Unsubscribe | Help
- kind: confirmation
  from: "Spital Obersee HR <hr@spital-obersee.example.org>"
  subject: "Dipl. Radiologiefachperson HF"
  text: |
    Guten Tag Frau Krasniqi

    Es freut uns, dass Sie sich eine Zukunft bei uns vorstellen können. Ihr Dossier ist vollständig eingetroffen und geht nun an die zuständige Bereichsleitung. Über die Festtage sind wir reduziert besetzt, Sie erhalten bis Mitte Januar Bescheid.

    Freundliche Grüsse
    Human Resources
- kind: interview
  from: "Étude Marsollier <c.vigne@marsollier.example.org>"
  subject: "Poste de clerc rédacteur"
  text: |
    Monsieur,

    Maître Marsollier a pris connaissance de votre lettre du 14 décembre et souhaiterait vous recevoir à l'étude le lundi 11 janvier à 18 heures. Je vous saurais gré de me faire savoir si cet horaire vous agrée.

    Sentiments dévoués,
    Chantal Vigne
    Assistante
- kind: confirmation
  from: "Wildmarsh Trust <people@wildmarsh.example.org>"
  subject: "Automatic reply: Application - Fundraising Officer"
  text: |
    Thanks for writing to the Wildmarsh Trust jobs inbox. If you've sent an application, please take this as confirmation that it has arrived.

    We're a small charity and unfortunately can only get back to those we'd like to interview. Our office reopens on Monday 4 January.

    Please consider the environment before printing.
- kind: rejection
  from: "Mara von Studio Halbton <mara@halbton.example.org>"
  subject: "Deine Probeaufgabe"
  text: |
    Hey Jule,

    ich mach's kurz, weil Warten doof ist: Es wird nichts mit uns. Deine Entwürfe waren stark, aber wir brauchen gerade jemanden mit viel mehr Motion-Erfahrung und haben diese Person gefunden.

    Schick mir bitte noch die Rechnung für den Probetag.

    Alles Liebe
    Mara
- kind: confirmation
  from: "Département de la Haute-Orve <emploi@haute-orve.example.org>"
  subject: "Dépôt de candidature n° 8841"
  text: |
    Madame,

    Par courriel du 28 décembre, vous avez sollicité un emploi d'assistante sociale au sein de nos services. Votre demande est en cours d'instruction. Dans l'hypothèse où elle serait présélectionnée, une convocation vous serait adressée ultérieurement.

    Veuillez recevoir nos salutations respectueuses.

    Direction des ressources humaines
- kind: rejection
  from: "Norvane Systems <no-reply@norvane.example.org>"
  subject: "Thanks for applying, Deepak"
  text: |
    Hi Deepak,

    We received your application for Solutions Architect and want to thank you for considering Norvane. Your experience is impressive. That said, the team has chosen to pursue other applicants for this particular opening.

    We'll hang on to your resume and reach out if something better aligned opens up.

    Norvane Recruiting
- kind: other
  from: "Agentur für Arbeit Musterau <vermittlung@arbeit-musterau.example.org>"
  subject: "Einladung zum Beratungstermin"
  text: |
    Sehr geehrter Herr Voigt,

    ich möchte mit Ihnen über Ihre aktuelle berufliche Situation sprechen. Bitte kommen Sie am 13.01.2027 um 08:30 Uhr in Zimmer 1.17. Bringen Sie die Übersicht Ihrer Bewerbungsbemühungen mit und beachten Sie die beigefügte Rechtsfolgenbelehrung.

    Mit freundlichen Grüßen
    Ihre Arbeitsvermittlerin
    K. Sander
- kind: interview
  from: "Bastien Roux <bastien@tamtamo.example.org>"
  subject: "On s'appelle ?"
  text: |
    Hello Anaïs,

    Merci pour ta candidature, ta lettre nous a bien fait rire (dans le bon sens). Je te propose qu'on se prenne une demi-heure pour parler du poste et de ce que tu cherches. Dis-moi ce qui t'arrange jeudi, je suis libre tout l'après-midi.

    Bastien
    Cofondateur
- kind: interview
  from: "Copperkettle Cafes <hiring@copperkettle.example.org>"
  subject: "New message about Barista - Station Road"
  text: |
    You have a new message from the employer:

    "hi Ellie thanks for applying, can you pop in monday about 3 for a chat? nothing formal. ask for Jas at the counter and bring something showing right to work"

    Reply to this email to respond. Never share bank details with an employer before you're hired.
- kind: confirmation
  from: "Stellenkompass <service@stellenkompass.example.org>"
  subject: "Erfolgreich verschickt: Buchhalter (m/w/d)"
  text: |
    Hallo Herr Maurer,

    geschafft! Wir haben Lebenslauf und Zeugnisse an die Obermain Keramik GmbH weitergegeben. Alles Weitere klärt das Unternehmen direkt mit Ihnen. Die meisten Arbeitgeber antworten innerhalb von zwei Wochen.

    Schon fit fürs Interview? Hier geht es zu unserem Ratgeber.

    Wir drücken die Daumen!
- kind: rejection
  from: "Fiduciaire Corbaz-Nicod <rh@corbaz-nicod.example.org>"
  subject: "Votre offre de services"
  text: |
    Madame,

    Votre dossier a été étudié avec le plus grand soin. Nous devons cependant vous annoncer qu'il ne figure pas parmi ceux que nous avons sélectionnés, la maîtrise de l'allemand étant indispensable pour cette fonction.

    Nous formons nos vœux pour votre avenir professionnel.

    Fiduciaire Corbaz-Nicod Sàrl
- kind: confirmation
  from: "Imogen Sayle <imogen@saylepartners.example.org>"
  subject: "RE: Paralegal, private client"
  text: |
    Dear Mr Chaudhry,

    Safely received, with thanks. I've added your CV and letter to the bundle for the partners, who meet on the 14th. One small thing: your transcript came through blank, so would you mind sending it again as a PDF?

    Kind regards,
    Imogen Sayle
    Practice Manager
- kind: interview
  from: "Dr. Konrad Weyrich <weyrich@sensotherm.example.org>"
  subject: "Entwicklungsingenieurin Sensorik"
  text: |
    Sehr geehrte Frau Iyer,

    Ihre Unterlagen haben uns überzeugt. Wir würden uns freuen, Sie am 18. Januar um 10 Uhr in Jena begrüßen zu dürfen. Geplant sind ein Kurzvortrag über Ihre Masterarbeit, ein fachlicher Austausch und ein Laborrundgang. Die Bahnfahrt zweiter Klasse erstatten wir.

    Mit bestem Gruß
    Konrad Weyrich
- kind: other
  from: "Tonton Gérard <gerard.m@example.org>"
  subject: "Bonne année + un tuyau"
  text: |
    Salut ma grande,

    Bonne année, et un boulot surtout ! Mon voisin me dit que sa boîte va sans doute embaucher à la compta au printemps. Envoie-moi ton CV à tout hasard. Et viens tirer les rois dimanche à 16 h, ta tante y tient.

    Bises
    Gérard
- kind: rejection
  from: "Public Appointments Unit <resourcing@riversagency.example.org>"
  subject: "Policy Adviser 39107: sift outcome"
  text: |
    Dear Ms Boateng,

    The sift for this campaign is now complete. Your personal statement scored 3, which was below the minimum of 4 needed to progress. Your application will therefore go no further.

    Panel comments, where provided, can be viewed by signing in to your account.

    Resourcing Hub
- kind: rejection
  from: "Alpenrast Hotels <jobs@alpenrast.example.org>"
  subject: "Chef de Rang, Wintersaison"
  text: |
    Servus Herr Horvath,

    danke für Ihre nette Bewerbung! Unser Serviceteam ist für diesen Winter schon komplett, Sie waren leider ein paar Tage zu spät dran. Für den Sommer schreiben wir ab Feber wieder aus, probieren Sie es dann gerne noch einmal.

    Liebe Grüße aus dem Pinzgau
    Familie Rainer
- kind: confirmation
  from: "Aéroméca Occitane <noreply@aeromeca.example.org>"
  subject: "Merci de votre intérêt pour Aéroméca"
  text: |
    Cher candidat, chère candidate,

    Vos informations ont été ajoutées à notre base pour l'offre Ajusteur-monteur. Un recruteur les consultera prochainement.

    Compte tenu du volume reçu, l'absence de retour sous 45 jours vaudra réponse négative. Vos données seront effacées au terme de 24 mois.

    Aéroméca Occitane, pôle recrutement
- kind: interview
  from: "Lorna Baptiste <l.baptiste@meridale.example.org>"
  subject: "Sorry we missed each other"
  text: |
    Hi Kofi,

    It looks as though the link I sent for Wednesday's screening call was broken, entirely my fault. We're still very much interested in you for the underwriting role. Shall we try again on Tuesday at 9.30? I'll just phone your mobile this time.

    Apologies again,
    Lorna
- kind: confirmation
  from: "Grünspecht Energie <team@gruenspecht.example.org>"
  subject: "Wir freuen uns, Paula!"
  text: |
    Hallo Paula,

    du möchtest als Werkstudentin mit uns die Wärmewende anpacken? Großartig. Alles, was du hochgeladen hast, ist im System. Ob wir dich zum Kennenlernen einladen, entscheiden wir nach Ende der Ausschreibung am 17. Januar.

    Bis dahin: Folge uns gern auf unseren Kanälen.

    Sonnige Grüße
- kind: interview
  from: "Lycée Sainte-Odélie <secretariat@sainte-odelie.example.org>"
  subject: "Modification d'horaire"
  text: |
    Madame,

    Un conseil de discipline ayant été fixé le même jour, le chef d'établissement se voit contraint d'avancer votre entretien pour le poste de documentaliste. Il vous attendra le 8 janvier à 8 h 45, au lieu de 14 h.

    Avec nos excuses pour la gêne occasionnée,
    Le secrétariat de direction
- kind: other
  from: "Shelby Voss <shelby@apexbridge.example.org>"
  subject: "URGENT: Java Developer || 12 months || Hybrid Dallas"
  text: |
    Hello,

    Hope you are doing well. I found your resume in a job board database and have an immediate requirement with our direct client. Interviews are happening this week. If interested, kindly send your updated resume, work authorization, expected hourly rate and best time to call.

    Thanks and regards,
    Shelby Voss
    Apexbridge Staffing
- kind: rejection
  from: "Ines Kolbe <kolbe@kolbe-consult.example.org>"
  subject: "Rückmeldung unseres Mandanten"
  text: |
    Guten Tag Herr Dr. Franke,

    inzwischen habe ich mit der Geschäftsführung gesprochen. Man war von Ihrem Auftritt angetan, sieht bei den Gehaltsvorstellungen aber keine Möglichkeit zusammenzukommen und geht ohne Sie in die Schlussrunde.

    Schade, ich hätte Sie dort gut gesehen. Lassen Sie uns in Verbindung bleiben.

    Ines Kolbe
- kind: rejection
  from: "Dataflore <jobs@dataflore.example.org>"
  subject: "Dataflore x Hugo"
  text: |
    Bonjour Hugo,

    Un grand merci d'avoir pensé à nous pour ton stage de fin d'études. Nous n'avions qu'une place et elle vient d'être attribuée. L'aventure ne se fera donc pas ensemble cette année.

    On te souhaite de trouver une super équipe !

    Chloé, Talent Manager
- kind: confirmation
  from: "University of Carrowmore <erecruit@carrowmore.example.org>"
  subject: "Submission receipt 027715"
  text: |
    Dear Dr Ferreira,

    Vacancy: Lecturer in Human Geography
    Submitted: 01-Jan-2027 23:41
    Documents: CV, cover letter, teaching statement

    Please retain this email for your records. The selection committee will consider all candidates after the deadline, and you will be notified of the outcome in due course.

    HR Operations
- kind: interview
  from: "Paketfuchs Recruiting <fahrer@paketfuchs.example.org>"
  subject: "Wähle jetzt deinen Termin"
  text: |
    Hallo Marius,

    danke für deine Bewerbung als Zusteller. Deine Angaben passen! Als Nächstes telefonieren wir 15 Minuten miteinander. Klick auf den Link und such dir eine Uhrzeit aus: https://jobs.example.org/t/8842

    Der Link gilt 72 Stunden. Halte beim Anruf bitte deinen Führerschein bereit.

    Dein Paketfuchs-Team
- kind: other
  from: "Maison Lainage <commandes@lainage.example.org>"
  subject: "Nous avons bien reçu votre retour"
  text: |
    Bonjour Madame Costa,

    Votre colis est arrivé à notre entrepôt. Après examen, nous sommes au regret de ne pas pouvoir rembourser la veste de tailleur, dont l'étiquette a été retirée. Un avoir de 39 € vous est accordé pour le chemisier.

    Merci de votre fidélité,
    Le service clients
- kind: rejection
  from: "Stu Mallinder <stu@mallinderhaulage.example.org>"
  subject: "Re: Class 1 nights"
  text: |
    Hi Pawel,

    Cheers for getting in touch. Our insurers want two years on the licence and you're a fair way short, so I can't take you on I'm afraid. Try us again once you've got the time under your belt.

    All the best
    Stu

    Sent from my phone
- kind: confirmation
  from: "Wiebke Thomsen <thomsen@reederei-aldag.example.org>"
  subject: "AW: Schifffahrtskaufmann Befrachtung"
  text: |
    Moin Herr Claasen,

    kurze Rückmeldung, damit Sie nicht im Ungewissen sind: Ja, Ihre Bewerbung ist da, sie war nur im Spamordner gelandet. Ich habe sie eben an Herrn Aldag gegeben. Mehr kann ich Ihnen vor übernächster Woche leider nicht sagen.

    Beste Grüße von der Elbe
    Wiebke Thomsen
- kind: interview
  from: "Geneviève Lachance <glachance@nordiva.example.org>"
  subject: "Disponibilités pour une entrevue"
  text: |
    Bonjour Monsieur Haddou,

    Nous aimerions vous rencontrer relativement au poste de technicien en génie civil. L'entrevue, d'une durée de 60 minutes, se tiendrait en mode virtuel. Quelles seraient vos plages libres dans la semaine du 11 janvier ? Un court test de français suivra.

    Au plaisir,
    Geneviève Lachance
- kind: interview
  from: "Aldous Penhaligon <ap@tidewell-press.example.org>"
  subject: "One more conversation"
  text: |
    Dear Ruth,

    Thank you for your patience. We saw six people in December, a very strong field, and it has not been easy to choose. We are now down to two, of whom you are one. Might you come back on the 15th at eleven to meet our managing director?

    Yours,
    Aldous
- kind: rejection
  from: "Versicherungsgruppe Concordis <noreply@concordis.example.org>"
  subject: "Statusänderung im Bewerberportal"
  text: |
    Guten Tag Selin Aksoy,

    für folgende Ausschreibung liegt ein neuer Stand vor:

    Trainee Schadenmanagement (m/w/d)
    Status: Nicht weiter im Auswahlprozess

    Wir danken Ihnen für die investierte Zeit. Aus rechtlichen Gründen nennen wir keine Einzelheiten. Ihr Profil bleibt für weitere Bewerbungen aktiv.

    Concordis Personalgewinnung
- kind: confirmation
  from: "Cabinet Liséa <contact@lisea-rh.example.org>"
  subject: "Responsable logistique, réf. LG-77"
  text: |
    Bonjour Monsieur Perrot,

    Vous venez de répondre à l'une de nos annonces et nous vous en remercions. Le consultant chargé de cette mission va confronter votre expérience au cahier des charges de notre client. En cas d'adéquation, il vous appellera pour convenir d'un rendez-vous.

    Cabinet Liséa, Lille
- kind: other
  from: "Eastgate Library Events <events@eastgatelibrary.example.org>"
  subject: "You're booked: Interview Skills Workshop"
  text: |
    Hi Norma,

    Your place is confirmed for Thursday 14 January, 10am to 12 noon, in the first-floor meeting room. Bring a copy of your CV and a job advert you like the look of. Tea and biscuits provided.

    Can't make it? Please release your ticket, as there's a waiting list.
- kind: interview
  from: "Stadt Lauterbrück <personalamt@lauterbrueck.example.org>"
  subject: "Verlegung des Auswahlgesprächs"
  text: |
    Sehr geehrter Herr Benali,

    der Ihnen mit Schreiben vom 16.12.2026 genannte Termin kann wegen Erkrankung eines Kommissionsmitglieds nicht stattfinden. Als Ersatz haben wir den 21.01.2027, 11:00 Uhr, im Kleinen Sitzungssaal vorgesehen.

    Wir bedauern die Umstände und bitten um kurze Bestätigung.

    Im Auftrag
    Renate Fuhr
- kind: rejection
  from: "Clinique des Aubépines <drh@aubepines.example.org>"
  subject: "Votre courrier du 3 décembre"
  text: |
    Madame,

    Nous sommes sensibles à l'intérêt que vous témoignez à notre établissement. Nos effectifs étant au complet, aucun poste de diététicienne n'est vacant à ce jour ni prévu à moyen terme.

    Espérant que vos démarches aboutiront par ailleurs, nous vous adressons nos sincères salutations.

    La direction
- kind: confirmation
  from: "Mossbit <jobs@mossbit.example.org>"
  subject: "Got it!"
  text: |
    Hey Theo,

    Your Gameplay Programmer application just landed. Here's what happens from here:

    1. We read it (about a week)
    2. Intro call, if it looks like a match
    3. Paid take-home
    4. Meet the team

    No ghosting, ever. You'll get a yes or a no.

    Mossbit crew
- kind: other
  from: "Sparbank Mittelweser <service@sparbank-mw.example.org>"
  subject: "Zeit für ein persönliches Gespräch"
  text: |
    Sehr geehrte Frau Dierks,

    ich bin seit Januar Ihr neuer Ansprechpartner in der Filiale und würde Sie gern kennenlernen. Passt Ihnen der 14. Januar um 15 Uhr? Dabei könnten wir auch über Ihr auslaufendes Festgeld sprechen.

    Mit freundlichen Grüßen
    Nils Rathjen
    Privatkundenberater
- kind: confirmation
  from: "Studio Pixelune <hello@pixelune.example.org>"
  subject: "Re: Monteuse vidéo - candidature"
  text: |
    Bonjour Zoé,

    Merci, tout est là, et le lien vers ta bande démo fonctionne. On laisse l'annonce en ligne jusqu'au 10, puis on visionne tout d'un coup. Tu auras des nouvelles dans la foulée, dans un sens ou dans l'autre.

    Bon week-end,
    Samir
- kind: rejection
  from: "Candace Whitfield <cwhitfield@prairielight.example.org>"
  subject: "Program Director search"
  text: |
    Dear Andre,

    On behalf of the search committee, thank you for the thoughtful conversations this fall. Our search has concluded, and a new director will join us in February. I know this isn't the news you were hoping for.

    We admire your work and hope our paths cross again.

    Warmly,
    Candace
- kind: rejection
  from: "Bytehafen Recruiting <recruiting@bytehafen.example.org>"
  subject: "Deine Bewerbung bei Bytehafen"
  text: |
    Hallo Oleksandr,

    deine Bewerbung ist bei uns eingegangen und wir haben sie direkt geprüft. Da unsere Kunden verhandlungssicheres Deutsch voraussetzen, können wir dich nicht zu einem Interview einladen.

    Sobald du das C1-Zertifikat hast, freuen wir uns über einen neuen Anlauf.

    Viel Erfolg weiterhin
    Tina
- kind: interview
  from: "Supermarchés Primelle <rh.est@primelle.example.org>"
  subject: "Session de recrutement du 13 janvier"
  text: |
    Bonjour Dylan,

    Votre candidature d'employé de rayon a été présélectionnée. Nous vous convions le mercredi 13 janvier à 9 h au magasin de Vesoul : présentation collective, puis tête-à-tête de vingt minutes avec le directeur.

    Répondez OUI à ce message pour réserver votre place.

    Le service RH
- kind: confirmation
  from: "Corran Rail Resourcing <resourcing@corranrail.example.org>"
  subject: "Trainee Conductor: where things stand"
  text: |
    Dear Leanne,

    Just a note to say we have your application and it is still in the queue. More than 1,400 people applied, so unfortunately screening is taking longer than we'd planned. No decisions have been made and you don't need to do anything.

    Thank you for your patience,
    Corran Rail
- kind: confirmation
  from: "Bäckerei Stadlhuber <buero@stadlhuber.example.org>"
  subject: "Ihre Nachricht über unser Karriereformular"
  text: |
    Grüß Gott Frau Meindl,

    folgende Angaben sind bei uns angekommen:

    Gewünschte Stelle: Fachverkäuferin
    Filiale: Marktplatz
    Stunden: 25 pro Woche
    Anhang: Lebenslauf.pdf

    Vergelt's Gott für Ihre Bewerbung! Unsere Verkaufsleiterin sieht sie sich in den nächsten Tagen an.

    Ihre Bäckerei Stadlhuber
- kind: rejection
  from: "Isabelle Wauters <i.wauters@brabantis.example.org>"
  subject: "Sélection gestionnaire de dossiers"
  text: |
    Chère Madame Ngoy,

    Vous avez pris part à l'épreuve écrite du 9 décembre. Votre résultat, 54 sur 100, n'atteint pas le seuil requis pour accéder à l'oral. La procédure prend dès lors fin en ce qui vous concerne.

    Vous pouvez consulter votre copie sur demande.

    Bien à vous,
    Isabelle Wauters
- kind: interview
  from: "Halcyon Freight Talent <talent@halcyonfreight.example.org>"
  subject: "Reminder: Monday 10:00 with Greta Lindqvist"
  text: |
    Hello Ben,

    A quick reminder that we're expecting you on Monday 4 January at 10:00 for your Customs Coordinator interview. Sign in at Gate B and Greta will come down for you. Allow about an hour.

    If the time no longer suits, pick another here: https://book.example.org/hf

    Good luck!
- kind: interview
  from: "Reto Caduff <reto.caduff@firnbau.example.org>"
  subject: "Bauleiter Hochbau"
  text: |
    Grüezi Herr Keller

    Ihr Dossier liegt vor mir, und ich habe ein paar Fragen, die sich mündlich besser klären lassen. Hätten Sie am Freitag um 7.30 Uhr Zeit für einen Kaffee bei uns in Chur? Mein Geschäftspartner käme ebenfalls dazu.

    Beste Grüsse
    Reto Caduff
- kind: other
  from: "Jobéo Alertes <alertes@jobeo.example.org>"
  subject: "Trois entreprises recherchent un profil comme le vôtre"
  text: |
    Bonjour Farid,

    Voici les offres publiées depuis hier près de Dijon :

    Magasinier cariste, Logibourgogne, CDI
    Préparateur de commandes, Vinéa Négoce, intérim
    Chef de quai, Transcôte, CDI

    Soyez parmi les premiers à postuler. Un CV à jour, c'est deux fois plus d'entretiens !

    Modifier mon alerte
- kind: rejection
  from: "Juniper Vale Talent <talent@junipervale.example.org>"
  subject: "Next steps"
  text: |
    Hi Sofia,

    Thanks for making time to chat with Erin last week. The team debriefed today and, while there was a lot to like, the consensus was that this isn't the right fit at this level. We've cancelled the placeholder for your second round.

    Wishing you the best in your search,
    Miles
- kind: rejection
  from: "Theater am Wallgraben <intendanz@wallgraben.example.org>"
  subject: "Regieassistenz Spielzeit 27/28"
  text: |
    Liebe Bewerberinnen und Bewerber,

    über 160 Menschen wollten mit uns arbeiten, das hat uns überwältigt. Wer diese Mail bekommt, gehört leider nicht zu den acht, die wir zum Gespräch gebeten haben. Verzeiht die unpersönliche Form, anders schaffen wir es nicht.

    Toi, toi, toi für alles Weitere
    Das Leitungsteam
- kind: interview
  from: "Olivier Sanchis <o.sanchis@thermasud.example.org>"
  subject: "RE: RE: Technicien frigoriste"
  text: |
    Bonjour,

    Pas de souci pour mardi, je comprends. Disons jeudi 17 h 30 au dépôt, j'aurai fini ma tournée. On parlera du poste, des astreintes et du salaire.

    O. Sanchis

    > Bonjour, je suis désolé, je ne pourrai pas venir à l'entretien mardi, serait-il possible de décaler ?
- kind: other
  from: "Parcelwing <track@parcelwing.example.org>"
  subject: "We need to reschedule"
  text: |
    Hello Mr Innes,

    Unfortunately our driver couldn't reach you today. Please choose a new time slot for your parcel from Deskhaus Office Supplies. We have availability on Monday and Tuesday between 8am and 6pm.

    After seven days, uncollected items go back to the sender.

    Parcelwing Customer Care
- kind: confirmation
  from: "Wendelin Pharma <careers@wendelin.example.org>"
  subject: "Regulatory Affairs Manager (JR-5530)"
  text: |
    Sehr geehrter Herr Okafor,

    mit dieser E-Mail quittieren wir den Empfang Ihrer Bewerbung. Eine sorgfältige Auswahl braucht Zeit; rechnen Sie bitte mit bis zu vier Wochen. Sollten wir Sie für diese Position nicht berücksichtigen können, informieren wir Sie selbstverständlich ebenfalls.

    Talent Acquisition DACH
    Bitte antworten Sie nicht an diese Adresse.
- kind: rejection
  from: "Jobéo <suivi@jobeo.example.org>"
  subject: "Cartonnages Rivoire a répondu"
  text: |
    Bonjour Aurélie,

    Du nouveau pour votre candidature Assistante ADV : le recruteur a consulté votre CV et a choisi de ne pas aller plus loin.

    Ne baissez pas les bras ! Nous avons repéré douze offres proches de celle-ci, sur lesquelles vous pouvez postuler en un clic.

    L'équipe Jobéo
- kind: confirmation
  from: "Bellamy Crewe Recruitment <cv@bellamycrewe.example.org>"
  subject: "Executive Assistant, Mayfair (BC2290)"
  text: |
    Dear Charlotte,

    Many thanks for responding to our advertisement. Your details have been passed to the consultant handling this vacancy. Owing to the level of response, no contact within five working days means we have not been able to put you forward.

    Bellamy Crewe acts as an employment agency in relation to this role.
- kind: interview
  from: "Sophie Lindner <s.lindner@mobilo-leasing.example.org>"
  subject: "Einladung: Austausch Hr. Petrov / Teamleitung Inkasso"
  text: |
    Hallo Herr Petrov,

    wie eben am Telefon besprochen, hier der Termin für die zweite Runde zu Ihrer Bewerbung.

    Mittwoch, 13. Januar, 15:00 bis 16:00 Uhr
    An Besprechung teilnehmen: https://meet.example.org/mobilo
    Besprechungs-ID: 338 201 774

    Frau Kunz aus dem Fachbereich schaltet sich dazu.

    Viele Grüße
    Sophie Lindner
- kind: confirmation
  from: "Ville de Port-Alcide <dotation@port-alcide.example.org>"
  subject: "Affichage 27-003"
  text: |
    Bonjour,

    La présente confirme que votre curriculum vitæ a été déposé avec succès pour le poste de bibliothécaire. Veuillez noter que nous communiquerons uniquement avec les personnes retenues pour une entrevue.

    La Ville applique un programme d'accès à l'égalité en emploi.

    Service du capital humain
- kind: rejection
  from: "Dunstan Mutual <recruitment@dunstanmutual.example.org>"
  subject: "Customer Adviser (Remote)"
  text: |
    Dear Ryan,

    One of your answers to our eligibility questions shows that you don't currently meet the essential criteria for this vacancy, so we have closed your application.

    If you think you ticked the wrong box, contact us within five days. Otherwise, you can reapply after six months.

    Dunstan Mutual Recruitment
- kind: other
  from: "Vanessa Roth <v.roth@itkopf.example.org>"
  subject: "Ihr Profil: SAP-Berater gesucht"
  text: |
    Hallo Herr Yilmaz,

    frohes Neues! Ich schreibe Sie einfach mal direkt an, weil Ihre Projekterfahrung hervorragend zu einem meiner Kunden passt: Inhouse, kaum Reisen, bis 95.000 Euro. Wann erreiche ich Sie am besten für zehn Minuten? Falls gerade kein Interesse besteht, vernetzen wir uns gern trotzdem.

    Vanessa Roth
- kind: interview
  from: "Fondation Clairval <recrutement@clairval.example.org>"
  subject: "Chargé de mécénat"
  text: |
    Bonjour Monsieur Attia,

    Nous avons reçu plus de deux cents candidatures et n'avons pu en garder que six. La vôtre en fait partie. Notre déléguée générale vous propose un temps d'échange le 19 janvier à 10 h, à notre siège. Cette date vous convient-elle ?

    Cordialement,
    Blandine Hervé
- kind: interview
  from: "Marisol Vega <mvega@cedarpointe.example.org>"
  subject: "Medical Assistant - tried calling"
  text: |
    Good morning Destiny,

    I left you a voicemail about the application you put in with us. I'd like to do a brief phone screen, 15 minutes tops. What's a good time Monday or Tuesday? I'm at my desk from 8 to 4 Central.

    Marisol Vega

    CONFIDENTIALITY NOTICE: This message is intended only for the addressee.
- kind: rejection
  from: "Autohaus Brenneis <personal@brenneis.example.org>"
  subject: "Ausbildungsplatz 2027"
  text: |
    Lieber Luca,

    danke, dass du beim Einstellungstest dabei warst. Unsere drei Plätze für Kfz-Mechatroniker haben wir jetzt vergeben, und für dich hat es knapp nicht gereicht. Frag doch einmal bei der Innung nach, dort gibt es eine Liste mit freien Lehrstellen.

    Alles Gute für den Schulabschluss
    Petra Brenneis
- kind: other
  from: "Institut Formavenir <admissions@formavenir.example.org>"
  subject: "Il vous reste des droits à la formation"
  text: |
    Bonjour Sabrina,

    Et si 2027 était l'année de votre reconversion ? Nos parcours certifiants en paie et en bureautique démarrent le 1er février. Réservez un entretien gratuit avec un conseiller pour étudier votre financement. Places limitées.

    Vous recevez ce message car vous avez téléchargé notre brochure. Désabonnement
- kind: confirmation
  from: "Rowan Achterberg <rowan@saltmeadow.example.org>"
  subject: "Re: Assistant grower"
  text: |
    Hi Niamh,

    Thanks for this, and for the kind words about the veg boxes. You're on the list with the other applicants. We won't be sitting down with them until the ad comes off on the 20th, so don't read anything into it if we go quiet.

    Rowan
- kind: confirmation
  from: "Donaustahl Personal <bewerbung@donaustahl.example.org>"
  subject: "Initiativbewerbung"
  text: |
    Sehr geehrte Frau DI Gruber,

    herzlichen Dank für die Zusendung Ihres Lebenslaufs. Wir klären nun intern ab, in welchen Bereichen sich Einsatzmöglichkeiten ergeben könnten, und ersuchen Sie um etwas Geduld. Sie hören jedenfalls noch im Jänner von uns.

    Mit freundlichen Grüßen
    Florian Haselböck
- kind: rejection
  from: "Yann Le Goaziou <yann@conserverie-kermor.example.org>"
  subject: "Re: Des nouvelles ?"
  text: |
    Bonjour Madame,

    Vous avez raison de me relancer, j'aurais dû vous écrire plus tôt. Notre responsable qualité a finalement décidé de rester, il n'y a donc plus de poste à pourvoir. Navré de vous avoir fait faire la route pour rien.

    Tous mes vœux malgré tout,
    Yann Le Goaziou
- kind: rejection
  from: "Lewis Tranter <lewis@tranterbloom.example.org>"
  subject: "Feedback from Ardleigh"
  text: |
    Hi Gemma,

    Finally pinned the client down. Not good news, sadly: they felt you'd be bored within six months and have gone with someone more junior. I did argue your corner.

    I've a couple of other things coming in later this month and will shout if they look right.

    Lewis
- kind: interview
  from: "Carsten Möbius <moebius@lebenswerk-saale.example.org>"
  subject: "Ihre Bewerbung im Wohnbereich"
  text: |
    Guten Tag Frau Richter,

    die Vollzeitstelle ist leider schon besetzt. Ab April wird aber eine mit 32 Stunden frei, und dafür kämen Sie sehr in Frage. Ich schlage vor, dass wir uns am 12. Januar um 13 Uhr bei uns darüber unterhalten. Geben Sie mir kurz Nachricht?

    Carsten Möbius
- kind: confirmation
  from: "Voyages Alizéa <rh@alizea.example.org>"
  subject: "Bienvenue à bord (ou presque)"
  text: |
    Bonjour Manon,

    Votre candidature de conseillère voyages est arrivée à bon port ! Elle est désormais entre les mains de notre responsable d'agence, qui lui accordera toute l'attention qu'elle mérite. Inutile de la renvoyer, nous vous ferons signe.

    Belle année 2027,
    Les Ressources humaines
- kind: other
  from: "Martin Ashby <martin.ashby@example.org>"
  subject: "Re: Reference"
  text: |
    Hi Claire,

    Of course, put me down. Use this address rather than the work one, as I retire in March. Sorry to hear the council turned you down, their loss. Let me know when you get an interview and I'll make sure my phone's actually switched on.

    Lunch soon?
    Martin
- kind: rejection
  from: "Helvara Treuhand <hr@helvara.example.org>"
  subject: "Unser Entscheid"
  text: |
    Sehr geehrter Herr Bühler

    Wir blicken auf zwei angenehme Begegnungen mit Ihnen zurück. Nach reiflicher Überlegung haben wir die Mandatsleitung anderweitig vergeben. Die eingereichten Dokumente vernichten wir in den nächsten Tagen.

    Beruflich wie privat wünschen wir Ihnen viel Erfreuliches.

    Freundliche Grüsse
    Nadja Stucki
- kind: interview
  from: "Mélanie Crozet <m.crozet@ingeval.example.org>"
  subject: "Tentative d'appel"
  text: |
    Bonjour Monsieur Tran,

    Je suis tombée sur votre répondeur. Vous avez postulé chez nous comme ingénieur structures et je voudrais vous poser quelques questions sur vos projets et votre mobilité. Quand puis-je vous joindre lundi ? Un quart d'heure suffira pour ce premier contact.

    Cordialement,
    Mélanie Crozet
- kind: interview
  from: "Stonebeck Museums HR <hr@stonebeck.example.org>"
  subject: "Collections Assistant - change of arrangements"
  text: |
    Dear Mr Yeo,

    We regret that, because of a burst pipe, the building will be closed next week. The panel will instead see you online on Thursday 14 January at 2.15pm. The object-handling exercise has been dropped, and we'll email the questions a day in advance.

    Please acknowledge receipt.

    Pauline Rudd
- kind: confirmation
  from: "Funkhaus Elbwelle <volo@elbwelle.example.org>"
  subject: "Volontariat 2027: Upload abgeschlossen"
  text: |
    Hallo Tarek,

    Lebenslauf, Motivationsvideo und drei Arbeitsproben: alles drin. Damit nimmst du am Auswahlverfahren teil. Die Jury sichtet bis Ende Februar, Zu- und Absagen verschicken wir danach gesammelt. Bei Rückfragen nenne bitte deine Nummer V-212.

    Viele Grüße aus der Ausbildungsredaktion
- kind: rejection
  from: "Banque Sévrane <talents@sevrane.example.org>"
  subject: "Merci pour votre candidature"
  text: |
    Bonjour Monsieur Koné,

    Votre parcours a retenu toute notre attention et nous tenons à saluer la qualité de votre dossier. Néanmoins, nous avons fait le choix d'avancer avec des profils plus expérimentés en analyse crédit.

    Nous serions heureux de vous compter dans notre vivier.

    L'équipe Acquisition de talents
- kind: rejection
  from: "Orbiton Careers <system@orbiton.example.org>"
  subject: "Regarding job 55102"
  text: |
    Dear Candidate,

    Due to a change in business priorities, the Technical Writer requisition has been cancelled and no hire will be made. All associated applications have been archived, including yours.

    We apologize for any inconvenience and invite you to browse our current openings.

    Orbiton Global Talent
- kind: other
  from: "TSV Eichenried <vorstand@tsv-eichenried.example.org>"
  subject: "Einladung zum Neujahrsempfang"
  text: |
    Liebe Mitglieder,

    wir laden euch herzlich für Sonntag, den 10. Januar, um 11 Uhr ins Vereinsheim ein. Bei Sekt und Brezen stellt sich unsere neue Jugendtrainerin vor, danach bleibt Zeit für Gespräche. Bitte sagt bis Mittwoch zu oder ab, damit wir planen können.

    Euer Vorstand
- kind: confirmation
  from: "Intérim Atlantide <agence@atlantide-interim.example.org>"
  subject: "Offre 44-1209, agent de quai"
  text: |
    Bonjour M. Barreau,

    Votre réponse à notre offre est bien prise en compte par l'agence de Saint-Nazaire. Pour accélérer son traitement, vous pouvez ajouter vos habilitations dans votre espace personnel. Nous reprendrons contact après étude de votre profil.

    À bientôt,
    Votre agence
- kind: confirmation
  from: "Talloway Airlines <crew@talloway.example.org>"
  subject: "Your journey starts here"
  text: |
    Dear Amara,

    Congratulations on taking the first step towards becoming Talloway cabin crew. Your application is in and now shows as Under Review.

    Those who best match our criteria will later be asked to an assessment day. In the meantime, keep your contact details up to date.

    Crew Recruitment
- kind: interview
  from: "Hanna Ruppert <hanna@kornkreis-bio.example.org>"
  subject: "Re: Re: Einkauf Obst & Gemüse"
  text: |
    Hallo Simon,

    prima, dann halten wir Freitag, 9:30 Uhr fest. Du sprichst mit Gerd und mir, plane ungefähr anderthalb Stunden ein. Vom Bahnhof fährt der Bus 14 bis vor die Tür. Zieh dir was Warmes an, wir gehen auch kurz durchs Kühllager.

    Wir sind gespannt auf dich!
    Hanna
- kind: rejection
  from: "Crèche Les Lucioles d'Or <direction@luciolesdor.example.org>"
  subject: "Auxiliaire de puériculture"
  text: |
    Bonjour Madame Robin,

    Merci d'être venue nous voir avant les vacances. Après concertation, le bureau de l'association a préféré confier le poste à la personne qui assurait déjà le remplacement. J'espère que vous ne serez pas trop déçue.

    Je vous souhaite le meilleur,
    Agnès Tourret
- kind: interview
  from: "Niko Saarinen <niko@lumagrid.example.org>"
  subject: "Your take-home"
  text: |
    Hi Farah,

    Two of us went through your solution and have opinions about the caching, mostly good ones. Want to walk us through it live? Grab any hour that's open on my calendar next week: https://cal.example.org/niko

    There'll be time at the end for you to grill us too.

    Niko
- kind: rejection
  from: "Logistikzentrum Weserpark <jobs@weserpark-log.example.org>"
  subject: "Information zu Ihrer Bewerbung"
  text: |
    Guten Tag Herr Stanciu,

    da uns die angeforderten Nachweise trotz Erinnerung nicht erreicht haben, beenden wir das Bewerbungsverfahren hiermit. Eine Einstellung als Fachkraft für Lagerlogistik kommt damit aktuell nicht zustande.

    Es steht Ihnen frei, sich später erneut zu bewerben.

    Freundliche Grüße
    Ihre Personalabteilung
