- kind: confirmation
  from: "Harlowe Freight Careers <no-reply@careers.harlowe.example.org>"
  subject: "Thank you for your interest in Harlowe Freight"
  text: |
    Dear Priya,

    Thank you for applying for the position of Transport Planner (R-20417). Our talent team will review your experience against the requirements of the role. If you are selected for an interview, a recruiter will be in touch.

    You can check your status at any time in Candidate Home.

    Harlowe Freight Talent Acquisition

    This mailbox is not monitored. Please do not reply.
- kind: rejection
  from: "Sabine Krautwald <s.krautwald@oberlin-antriebe.example.org>"
  subject: "Ihre Bewerbung als Konstrukteur (m/w/d)"
  text: |
    Sehr geehrter Herr Demirel,

    vielen Dank für Ihre Bewerbung und das Interesse an unserem Unternehmen.

    Nach sorgfältiger Durchsicht aller Unterlagen müssen wir Ihnen leider mitteilen, dass wir Sie nicht in die engere Auswahl nehmen konnten. Bitte sehen Sie darin keine Bewertung Ihrer Qualifikation.

    Für Ihren weiteren Berufsweg wünschen wir Ihnen alles Gute.

    Mit freundlichen Grüßen
    i. A. Sabine Krautwald
    Personalreferentin

    Oberlin Antriebe GmbH | Sitz: Aalen | Geschäftsführer: Dr. Veit Oberlin
- kind: interview
  from: "Maëlle Tourneux <m.tourneux@verdalys.example.org>"
  subject: "Votre candidature - Chargé de clientèle H/F"
  text: |
    Bonjour Monsieur Benali,

    Votre candidature a retenu notre attention et je souhaiterais échanger avec vous par téléphone une vingtaine de minutes.

    Seriez-vous disponible mardi entre 10h et 12h ou mercredi après 16h ?

    Bien cordialement,
    Maëlle Tourneux
    Chargée de recrutement, Verdalys Assurances
- kind: other
  from: "Stellenlotse <agent@stellenlotse.example.org>"
  subject: "7 neue Stellen für Sie: Sachbearbeitung in Kassel"
  text: |
    Guten Morgen Frau Wendland,

    diese Arbeitgeber freuen sich auf Ihre Bewerbung:

    Sachbearbeiter Einkauf (m/w/d), Fuldatal Metall, Kassel
    Kaufmännische Assistenz in Teilzeit, Praxisverbund Wehlau, Baunatal
    Mitarbeiter Auftragsabwicklung (m/w/d), Lorbeck KG, Vellmar

    Alle 7 Treffer ansehen: https://stellenlotse.example.org/treffer

    Tipp: Wer sich früh bewirbt, wird häufiger zum Vorstellungsgespräch eingeladen.

    Suchauftrag ändern | Abmelden | Impressum
- kind: rejection
  from: "Quillstone Hiring <no-reply@hire.quillstone.example.org>"
  subject: "Your application to Quillstone"
  text: |
    Hi Tomasz,

    Thanks for applying to the Backend Engineer role. We've reviewed your background and have decided to move ahead with candidates whose experience lines up more closely with what the team needs right now.

    We're growing, so do keep an eye on our jobs page.

    Best,
    The Quillstone Recruiting Team
- kind: confirmation
  from: "Recrutement Groupe Aubrenne <nepasrepondre@rh.aubrenne.example.org>"
  subject: "Accusé de réception - offre 2025-1184"
  text: |
    Madame, Monsieur,

    Nous avons bien reçu votre candidature au poste de Gestionnaire de paie et vous remercions de l'intérêt que vous portez à notre groupe.

    Elle sera étudiée avec la plus grande attention. Sans nouvelles de notre part dans un délai de quatre semaines, vous pourrez considérer qu'elle n'a pas été retenue.

    Cordialement,
    Le service recrutement

    Conformément au RGPD, vous disposez d'un droit d'accès, de rectification et de suppression de vos données.
- kind: interview
  from: "Jens Hollerbach <jens@tischlerei-hollerbach.example.org>"
  subject: "AW: Bewerbung Geselle"
  text: |
    Moin Lukas,

    die Fotos von deinem Gesellenstück sehen gut aus. Komm doch nächsten Donnerstag mal einen Tag mit auf Montage, dann sehen wir beide, ob es passt. Abfahrt 6:45 an der Werkstatt, Sicherheitsschuhe mitbringen.

    Sag kurz Bescheid.

    Gruß Jens
- kind: rejection
  from: "Hélène Vaucresse <h.vaucresse@cabinet-orvane.example.org>"
  subject: "Suite à notre entretien du 12 mars"
  text: |
    Bonjour Camille,

    Je tenais à vous remercier pour notre échange de mercredi dernier. Les associés ont apprécié votre énergie et la clarté de votre présentation.

    La décision a été longue à prendre, et notre choix s'est finalement porté sur une personne qui a déjà mené plusieurs clôtures consolidées. Si vous souhaitez un retour plus détaillé, n'hésitez pas à m'appeler.

    Je ne doute pas que vous trouverez très vite une belle équipe.

    Bien à vous,
    Hélène Vaucresse
- kind: interview
  from: "Nadia Pellworth <nadia.pellworth@brindlecroft.example.org>"
  subject: "Thursday cancelled - sorry"
  text: |
    Hi Owen,

    Unfortunately I have to cancel Thursday, as our finance director has been called to the Leeds office. We're still very keen to meet you. Could you do Monday at 11 or Tuesday at 2.30 instead? Same room, same panel.

    Apologies for messing you about.

    Nadia
    People Partner, Brindlecroft Foods
- kind: confirmation
  from: "Karriere Nordhavel Energie <noreply@jobs.nordhavel.example.org>"
  subject: "Eingangsbestätigung: Referent Netzplanung (w/m/d)"
  text: |
    Guten Tag Miriam Achterberg,

    Ihre Unterlagen sind gut bei uns angekommen. Wir prüfen sie gemeinsam mit dem Fachbereich, was einige Zeit in Anspruch nehmen kann. Bis dahin bitten wir Sie um etwas Geduld.

    Freundliche Grüße
    Ihr Recruiting-Team

    Diese Nachricht wurde automatisch erstellt.
- kind: other
  from: "Agence Clos-Martel <location@closmartel.example.org>"
  subject: "Votre candidature pour le T2 rue des Tanneurs"
  text: |
    Bonjour Madame,

    Nous vous remercions pour votre dossier. Le propriétaire a malheureusement retenu un autre candidat pour cet appartement. Vos bulletins de salaire et les pièces de votre garant seront détruits sous trente jours.

    Un deux-pièces comparable se libère en juin, au loyer de 690 euros charges comprises.

    Cordialement,
    Le service location
- kind: rejection
  from: "Team People Flinkwerk <jobs@flinkwerk.example.org>"
  subject: "Deine Bewerbung bei Flinkwerk"
  text: |
    Hi Jule,

    danke, dass du dir die Zeit für deine Bewerbung als Content Managerin genommen hast! Wir haben richtig viele starke Profile bekommen, und diesmal hat es nicht ganz gereicht.

    Lass uns gern vernetzt bleiben, vielleicht kreuzen sich unsere Wege ja noch mal.

    Liebe Grüße
    Mats vom People Team
- kind: confirmation
  from: "Graham Tuckwell <graham@tuckwell-surveyors.example.org>"
  subject: "Re: Graduate surveyor vacancy"
  text: |
    Thanks Aisha, got your CV and both attachments open fine. I'm on site most of this week but will go through everything once the advert closes on the 18th.

    Graham

    Sent from my phone
- kind: interview
  from: "Ressources humaines - Ville de Saint-Aurel <drh@saint-aurel.example.org>"
  subject: "Convocation - poste d'instructeur du droit des sols"
  text: |
    Madame,

    Comme suite à votre candidature, j'ai l'honneur de vous prier de bien vouloir vous présenter devant le jury de recrutement le

    jeudi 15 mai à 9 h 30, Hôtel de Ville, salle des commissions (2e étage).

    L'audition, d'une durée de trente minutes, sera précédée d'un cas pratique. Vous voudrez bien vous munir d'une pièce d'identité et confirmer votre présence par retour de courriel.

    Veuillez agréer, Madame, l'expression de mes salutations distinguées.

    Pour le Maire et par délégation,
    Bertrand Ozanne
- kind: rejection
  from: "Wexcombe Health Recruitment <recruitment@wexcombe-health.example.org>"
  subject: "Application update: 412-ADM-7731"
  text: |
    Dear Ms Okonjo,

    Post: Ward Administrator, Band 3

    Shortlisting for the above post is now complete. I am sorry to tell you that you have not been shortlisted for interview on this occasion.

    Owing to the number of applications received we cannot offer individual feedback at this stage.

    Yours sincerely,
    Recruitment Services

    This message may contain confidential information. If you are not the intended recipient, please inform the sender and delete it.
- kind: interview
  from: "Annegret Pohlkamp <pohlkamp@klinikum-erlenau.example.org>"
  subject: "Einladung zum Vorstellungsgespräch"
  text: |
    Sehr geehrte Frau Nowicka,

    Ihre Bewerbung als Pflegefachkraft hat unser Interesse geweckt. Wir laden Sie herzlich zu einem persönlichen Gespräch am Dienstag, 8. April, um 13:30 Uhr in Haus C, Raum 114, ein. Teilnehmen werden die Pflegedienstleitung und die Stationsleitung.

    Sollten Sie verhindert sein, bitten wir um rechtzeitige Absage. Reisekosten können wir leider nicht erstatten.

    Mit freundlichen Grüßen
    Annegret Pohlkamp
    Sekretariat Pflegedirektion
- kind: confirmation
  from: "L'équipe Pixaluna <jobs@pixaluna.example.org>"
  subject: "Merci Théo !"
  text: |
    Hello Théo,

    Ta candidature pour le poste de Product Designer est bien arrivée chez nous 🙌

    La suite ? On lit tout, promis. Si ton profil correspond, le process se déroule en trois temps : un appel de 30 minutes, une étude de cas, puis une rencontre avec l'équipe.

    Dans tous les cas, tu auras une réponse sous quinze jours.

    À bientôt,
    La team Talent
- kind: other
  from: "Larkfield Careers Centre <events@larkfield-careers.example.org>"
  subject: "Invitation: Ace your next interview, Wednesday 6pm"
  text: |
    Hello Daniel,

    We'd like to invite you to our free online workshop on competency interviews. Two former recruiters will explain how to structure your answers and how to bounce back after a rejection.

    Wednesday 21 May, 6pm to 7.15pm
    Book your place: https://larkfield-careers.example.org/workshops

    You're receiving this because you subscribed to our events list. Unsubscribe.
- kind: rejection
  from: "Talents Morvanel <noreply@talents.morvanel.example.org>"
  subject: "Votre candidature : Responsable de rayon H/F"
  text: |
    Bonjour,

    Nous avons bien reçu votre candidature et vous remercions de la confiance que vous témoignez à notre enseigne.

    Après un examen attentif, et malgré la qualité de votre parcours, nous sommes au regret de ne pouvoir y donner une suite favorable.

    Sauf avis contraire de votre part, nous conserverons votre dossier pendant deux ans.

    Sincères salutations,
    L'équipe Ressources Humaines
- kind: confirmation
  from: "Ulrich Benzing <u.benzing@landkreis-tauberried.example.org>"
  subject: "Zwischennachricht zu Ihrer Bewerbung, Kennziffer 25/031"
  text: |
    Sehr geehrter Herr Falk,

    leider verzögert sich das Auswahlverfahren für die Stelle in der Kämmerei, da der Personalrat erst nach den Osterferien wieder tagt. Eine Vorauswahl ist noch nicht getroffen; Ihre Bewerbung wird selbstverständlich weiterhin berücksichtigt.

    Wir kommen unaufgefordert auf Sie zu.

    Mit freundlichen Grüßen
    Im Auftrag
    Benzing
- kind: interview
  from: "Corvane Talent <scheduling@corvane.example.org>"
  subject: "Next steps with Corvane"
  text: |
    Hi Mei,

    Thanks for your interest in the Data Analyst role. I enjoyed reading about your pricing work and would love to hear more. Grab whichever 30-minute slot suits you here:

    https://meet.corvane.example.org/ellis/intro

    No prep needed. Let me know if you require any accommodations.

    Ellis Marchbank
    Senior Recruiter
- kind: rejection
  from: "Dr. Katrin Ellwanger <ellwanger@institut-seehalde.example.org>"
  subject: "Rückmeldung zur Projektstelle"
  text: |
    Lieber Herr Rahimi,

    haben Sie nochmals Dank für Ihren anregenden Vortrag und das Gespräch mit der Kommission. Sie standen auf unserer Liste an zweiter Stelle. Die Erstplatzierte hat nun gestern ihren Vertrag unterschrieben, womit das Verfahren beendet ist.

    Ich hätte Ihnen gern etwas anderes geschrieben. Ihre Fahrkarten reichen Sie bitte noch im Sekretariat ein.

    Herzliche Grüße
    Katrin Ellwanger
- kind: interview
  from: "Karim Delsaux <contact@lefournildelsaux.example.org>"
  subject: "Re: candidature vendeuse"
  text: |
    Bonjour Inès,

    Merci pour le CV. Pouvez-vous passer à la boulangerie samedi vers 14h, après le coup de feu ? On discutera un peu et je vous montrerai la boutique.

    Karim
- kind: confirmation
  from: "JobHarbour <applied@jobharbour.example.org>"
  subject: "Your application was sent to Mossgate Interiors"
  text: |
    Showroom Assistant
    Mossgate Interiors, Bristol

    The following items were sent to the employer: CV, cover note, answers to 3 screening questions. Good luck!

    The employer will contact you directly about any next steps.

    Similar jobs you may like:
    Sales Adviser, Fenn & Daughter
    Retail Supervisor, Oakhollow Home

    Help Centre | Privacy | Email settings
- kind: other
  from: "Zahnarztpraxis Dr. Lindhorst <termine@praxis-lindhorst.example.org>"
  subject: "Ihr Termin am 14.05. um 9:15 Uhr"
  text: |
    Sehr geehrter Herr Demirel,

    hiermit bestätigen wir Ihren Termin zur Kontrolle mit anschließendem Beratungsgespräch. Bitte bringen Sie Versichertenkarte und Bonusheft mit.

    Falls Sie nicht kommen können, sagen Sie bitte 24 Stunden vorher ab.

    Ihr Praxisteam
- kind: rejection
  from: "Fiona Garraway <fiona@garraway-search.example.org>"
  subject: "Re: Ops Manager - client feedback"
  text: |
    Hi Marcus,

    Tried your mobile just now. I finally heard back from the client and they've ended up giving it to someone internal. Really frustrating, because they had nothing but good things to say about your interview.

    I'll shout as soon as anything similar lands on my desk.

    Fiona
- kind: interview
  from: "Recruiting Valtheim Bank <auswahl@valtheim-bank.example.org>"
  subject: "Ihre Bewerbung für das Traineeprogramm: nächster Schritt"
  text: |
    Guten Tag Frau Sommerlatte,

    die erste Hürde haben Sie genommen. Als Nächstes bitten wir Sie, innerhalb von sieben Tagen unseren Online-Test zu bearbeiten. Er dauert etwa 60 Minuten und umfasst Aufgaben zum Zahlen- und Textverständnis.

    Ihr Zugang: https://test.valtheim-bank.example.org/start

    Ohne abgeschlossenen Test können wir Ihre Bewerbung leider nicht weiter berücksichtigen. Wenn Sie einen Nachteilsausgleich benötigen, sprechen Sie uns an.

    Viel Erfolg!
    Team Nachwuchsgewinnung
- kind: confirmation
  from: "Odile Ferrandin <o.ferrandin@asso-passerive.example.org>"
  subject: "RE: Relance candidature éducateur spécialisé"
  text: |
    Bonjour Monsieur,

    Rassurez-vous, nous ne vous avons pas oublié. Notre directrice étant malheureusement absente jusqu'au 22, aucune décision n'a été prise et votre dossier est toujours à l'étude.

    Je vous tiens au courant dès que j'en sais plus.

    Bonne journée,
    Odile Ferrandin
- kind: rejection
  from: "Yann Le Goaster <yann@kerbrume-nautic.example.org>"
  subject: "Re: Candidature mécanicien"
  text: |
    Bonjour,

    L'équipe est au complet pour la saison, on a embauché quelqu'un la semaine dernière. Retentez votre chance en février prochain.

    Bonne continuation,
    Yann
- kind: interview
  from: "Ashgrove Academy HR <hr@ashgrove-academy.example.org>"
  subject: "Teacher of Geography"
  text: |
    Dear Mr Lindqvist,

    We received an exceptionally large number of applications for this post and shortlisting was not easy. I am pleased to say that the Headteacher would like you to join us for a selection day on Friday 9 May.

    Please report to reception at 8.15am. The day will include a tour, a 30-minute lesson with Year 8 and a formal panel. Candidates who are not taken through to the afternoon will be told at lunchtime.

    Please bring photo ID and your original certificates, and confirm your attendance by Tuesday.

    Kind regards,
    Beverley Stroud
    PA to the Headteacher

    Ashgrove Academy is committed to safeguarding the welfare of children.
- kind: confirmation
  from: "Kivaro Jobs <hallo@jobs.kivaro.example.org>"
  subject: "Schön, dass du zu uns willst!"
  text: |
    Hey Noah,

    deine Bewerbung als Werkstudent Performance Marketing ist bei uns gelandet. Wir schauen sie uns in den nächsten Tagen in Ruhe an. Wenn es passt, laden wir dich zu einem ersten Kennenlernen per Video ein.

    Bis dahin kannst du in unserem Blog hinter die Kulissen schauen.

    Dein Kivaro Team
- kind: rejection
  from: "Personalabteilung Stadt Weidenbrück <personal@weidenbrueck.example.org>"
  subject: "Stellenausschreibung 11-2025, Sachbearbeitung Bürgerbüro"
  text: |
    Sehr geehrte Frau Wendland,

    das oben genannte Auswahlverfahren ist abgeschlossen. Nach den Grundsätzen von Eignung, Befähigung und fachlicher Leistung ist die Wahl auf eine Mitbewerberin gefallen. Es ist beabsichtigt, ihr die Stelle nach Ablauf von zwei Wochen zu übertragen.

    Ihre Daten werden nach sechs Monaten gelöscht. Für Ihr Interesse an einer Tätigkeit bei der Stadtverwaltung danken wir Ihnen.

    Mit freundlichen Grüßen
    Im Auftrag
    Rehbein
- kind: other
  from: "Penhallow Card Services <service@penhallow-bank.example.org>"
  subject: "We've received your application"
  text: |
    Dear Mr Lindqvist,

    Thank you for applying for the Penhallow Everyday Credit Card. Your application is being reviewed and we expect to give you a decision within five working days. We may ask for proof of income before setting a credit limit.

    Reference: CC-5509213

    We will never ask for your PIN by email.
- kind: interview
  from: "Solène Abadie <s.abadie@hexatrame.example.org>"
  subject: "Annulation de l'entretien de jeudi"
  text: |
    Bonjour Madame Roussel,

    Je suis au regret de devoir annuler notre rendez-vous de jeudi, M. Perrochon étant retenu sur un chantier. Il vous propose de le reporter au lundi 26 à 11h, toujours dans nos locaux de Villeurbanne.

    Ce nouveau créneau vous convient-il ?

    Avec toutes nos excuses,
    Solène Abadie
    Assistante RH
- kind: rejection
  from: "Altherra Group <careers@altherra.example.org>"
  subject: "Update on requisition 88213"
  text: |
    Dear Samuel,

    Thank you for your application for Procurement Specialist. Following a change in business priorities, this requisition has been cancelled and we will no longer be hiring for the position.

    Your profile remains in our system and you are welcome to apply for other openings.

    Regards,
    Global Talent Acquisition

    Altherra is an equal opportunity employer.
- kind: confirmation
  from: "CH de Valbrègue - DRH <recrutement@ch-valbregue.example.org>"
  subject: "Votre dossier de candidature"
  text: |
    Madame,

    J'accuse réception de votre courrier du 3 avril par lequel vous sollicitez un poste d'aide-soignante au sein de notre établissement.

    Je le transmets ce jour à la direction des soins, qui ne manquera pas de vous contacter si un entretien devait être envisagé.

    Je vous prie de croire, Madame, à l'assurance de ma considération distinguée.

    L'attachée d'administration,
    Françoise Miremont
- kind: interview
  from: "Tobias Wernicke <t.wernicke@datenhain.example.org>"
  subject: "Einladung: Bewerbung Elif Karaca / Datenhain - Mi. 11. Juni 10:00-11:00"
  text: |
    Hallo Elif,

    wie eben am Telefon besprochen hier der Termin für die zweite Runde. Mit dabei sind Ronja und Piet aus dem Plattform-Team.

    Wann: Mittwoch, 11. Juni, 10:00 bis 11:00 Uhr
    An Besprechung teilnehmen: https://video.datenhain.example.org/r/8841
    Kenncode: 550 218

    Annehmen | Mit Vorbehalt | Ablehnen
- kind: rejection
  from: "Cabinet Lestrade Conseil <candidats@lestrade-conseil.example.org>"
  subject: "Réf. DAF-0425"
  text: |
    Cher Monsieur,

    Vous avez bien voulu répondre à notre annonce et nous vous en remercions.

    Notre client a choisi de poursuivre le processus avec des profils plus proches de son secteur d'activité. Cela ne remet nullement en cause vos compétences, et nous serons heureux de vous proposer un entretien à l'occasion d'une prochaine mission.

    Nous vous souhaitons plein succès dans vos recherches.

    Arnaud de Brécourt
    Consultant associé
- kind: confirmation
  from: "Imogen Thackray <i.thackray@rivermead-trust.example.org>"
  subject: "An update on your application"
  text: |
    Dear Hannah,

    Unfortunately we have not been able to finish shortlisting for the Fundraising Officer post by the date we gave in the job pack. No decisions have been made, and your application is still under consideration.

    We now hope to write to everyone by the end of next week. I'm sorry to keep you waiting.

    Best wishes,
    Imogen
- kind: other
  from: "Réseau Proxilien <notifications@proxilien.example.org>"
  subject: "3 recruteurs ont consulté votre profil"
  text: |
    Bonjour Camille,

    Votre profil attire l'attention ! Il est apparu dans 18 recherches cette semaine.

    Passez à l'offre Premium pour savoir qui l'a consulté, mettre vos candidatures en avant et décrocher jusqu'à deux fois plus d'entretiens. Le premier mois est offert.

    J'en profite : https://proxilien.example.org/premium

    Gérer mes notifications | Se désabonner
- kind: interview
  from: "Rosa Delacourt <rosa@thecopperwren.example.org>"
  subject: "Re: Chef de partie"
  text: |
    Hi Jake,

    Fancy coming in for a trial shift on Friday, 3 till 8? It's paid and we'll feed you. Bring your knives and whites, back door is on Mill Lane.

    Cheers,
    Rosa
- kind: rejection
  from: "Brandauer Logistik Karriere <no-reply@karriere.brandauer.example.org>"
  subject: "Ihre Bewerbung vom 17.03. (ID 40982)"
  text: |
    Guten Tag Pavel Horak,

    wir haben uns sehr über Ihre Bewerbung als Disponent gefreut. Gern hätten wir Sie zu einem Gespräch eingeladen, doch andere Bewerbungen entsprachen dem Anforderungsprofil noch etwas genauer. Wir setzen den Prozess daher ohne Sie fort.

    Mit unserem Job-Abo erfahren Sie von neuen Ausschreibungen.

    Beste Grüße
    Ihr Recruiting Center
- kind: confirmation
  from: "Heike Morgenroth <buero@elektro-morgenroth.example.org>"
  subject: "AW: Ausbildung Elektroniker"
  text: |
    Hallo Finn,

    danke, ist angekommen. Ich habe die Unterlagen ausgedruckt und meinem Mann hingelegt. Er ist bis Ende nächster Woche auf einer Baustelle, danach hörst du von uns.

    Viele Grüße
    Heike Morgenroth
- kind: interview
  from: "Ondulis Recrutement <process@ondulis.example.org>"
  subject: "Développeur Python - étape suivante"
  text: |
    Bonjour Hugo,

    Bonne nouvelle, l'équipe souhaite aller plus loin ! Nous vous invitons à réaliser un test technique en ligne d'environ 1h30, quand vous le souhaitez d'ici dimanche soir :

    https://tests.ondulis.example.org/session/7f21

    Le chronomètre ne démarre qu'à l'ouverture du premier exercice.

    Bon courage,
    Léna, Talent Acquisition
- kind: rejection
  from: "Callum Reeve <callum@northlight-studio.example.org>"
  subject: "Thanks for coming in"
  text: |
    Hi Sofia,

    It was a real pleasure meeting you on Tuesday, and the whole studio loved the book covers in your portfolio.

    It came down to you and one other person, and in the end their motion experience tipped it. They start with us next month. I know that isn't the news you were hoping for, particularly after the work you put into the task.

    Please stay in touch.

    Callum
- kind: confirmation
  from: "Emploi Direct <candidatures@emploidirect.example.org>"
  subject: "Votre candidature a été transmise à Transports Vignaud"
  text: |
    Bonjour Mehdi,

    C'est envoyé ! Votre CV et votre message ont été remis au recruteur pour l'offre Conducteur SPL (CDI, Niort).

    Cette entreprise répond en moyenne en neuf jours. Retrouvez le suivi dans la rubrique « Mes candidatures ».

    En attendant, découvrez nos conseils pour réussir un entretien d'embauche.

    L'équipe Emploi Direct
- kind: interview
  from: "Carolin Zeidler <c.zeidler@maibach-pharma.example.org>"
  subject: "Absage Termin Freitag / neuer Vorschlag"
  text: |
    Sehr geehrter Herr Dr. Anand,

    leider muss ich Ihnen für Freitag absagen, da unser Laborleiter erkrankt ist. Wir möchten das Gespräch aber unbedingt nachholen. Ginge es bei Ihnen am 20.05. um 9 Uhr oder am 22.05. um 15 Uhr?

    Bitte entschuldigen Sie die Umstände.

    Freundliche Grüße
    Carolin Zeidler
    HR Business Partner
- kind: other
  from: "Ben Achterberg <ben.achterberg@post.example.org>"
  subject: "Re: Bewerbung, kannst du mal drüberlesen?"
  text: |
    Hi Miri,

    hab dein Anschreiben gelesen, Kommentare sind im Dokument. Den zweiten Absatz würde ich streichen. Und ärger dich nicht über die Absage von letzter Woche, der Laden war eh nichts für dich.

    Sonntag Kaffee bei Mama? Dann können wir fürs Vorstellungsgespräch üben.

    Ben
- kind: rejection
  from: "Service RH Tessandier <rh@tessandier.example.org>"
  subject: "Votre candidature spontanée"
  text: |
    Madame,

    Nous avons pris connaissance avec intérêt de votre offre de collaboration.

    Nous ne disposons toutefois d'aucun poste vacant correspondant à votre profil et n'envisageons pas de recrutement dans ce domaine cette année.

    Souhaitant que vos démarches aboutissent rapidement, nous vous prions d'agréer, Madame, nos salutations les meilleures.

    Le service des ressources humaines
- kind: confirmation
  from: "Tessellate Recruiting <no-reply@apply.tessellate.example.org>"
  subject: "Thanks for applying, Ibrahim"
  text: |
    Hi Ibrahim,

    Your application for Customer Success Manager is in, and a real person will read it.

    Here's what our process usually looks like:
    1. Application review (you are here)
    2. A 25-minute call with a recruiter
    3. An interview with the hiring manager
    4. References and offer

    If we decide not to move forward, we'll let you know by email.

    Beware of scams: we never conduct interviews by text message or ask for payment.

    Team Tessellate
- kind: interview
  from: "Dunmarrow Early Careers <assessments@dunmarrow.example.org>"
  subject: "Action required: Graduate Programme"
  text: |
    Dear Chloe,

    Thank you for your application to the Dunmarrow Graduate Programme. You have progressed to the recorded video stage.

    You will be asked five questions, with two minutes to answer each. Please complete your recording by 23:59 on 14 October using your personal link:
    https://video.dunmarrow.example.org/c/92817

    If we don't receive it by then, we will assume you no longer wish to be considered.

    Early Careers Team
- kind: rejection
  from: "Rolf Gantenbein <r.gantenbein@treuhand-aarblick.example.org>"
  subject: "Ihr Dossier"
  text: |
    Grüezi Frau Marti

    Besten Dank für die Zustellung Ihres Dossiers. Für das Mandatsgeschäft sind wir auf jemanden mit eidgenössischem Fachausweis angewiesen, weshalb eine Anstellung für uns nicht in Frage kommt.

    Wir hoffen, dass Sie bald eine passende Herausforderung finden.

    Freundliche Grüsse
    Rolf Gantenbein
- kind: interview
  from: "Agence Intérim Solvia <nantes@solvia.example.org>"
  subject: "Préparateur de commandes - session du 6 juin"
  text: |
    Bonjour,

    Suite à votre candidature, nous vous attendons vendredi 6 juin à 8h45 à l'agence pour une session de recrutement : présentation de l'entreprise, tests de sécurité, puis entretien individuel. Comptez la matinée.

    À apporter : CV, pièce d'identité, CACES si vous en avez.

    Merci de répondre « présent » ou de nous prévenir en cas d'empêchement.

    Sandrine et Paul
- kind: confirmation
  from: "Universität Lahnfeld, Dezernat Personal <bewerbung@uni-lahnfeld.example.org>"
  subject: "Ihre Bewerbung, Ausschreibung W-114"
  text: |
    Sehr geehrter Herr Rahimi,

    wir bestätigen den Eingang Ihrer Bewerbung. Die Sichtung beginnt nach Ende der Ausschreibungsfrist am 30. Juni. Vorstellungsgespräche finden voraussichtlich in der 29. Kalenderwoche statt; sollten Sie in die engere Wahl kommen, erhalten Sie eine gesonderte Einladung.

    Im Falle einer Absage werden Ihre Unterlagen datenschutzgerecht vernichtet. Von Rückfragen zum Sachstand bitten wir abzusehen.

    Mit freundlichen Grüßen
    Dezernat Personal
- kind: other
  from: "JobHarbour <security@jobharbour.example.org>"
  subject: "Reset your candidate account password"
  text: |
    Hi Aisha,

    Someone asked to reset the password for your JobHarbour account. Use the code below within 15 minutes:

    482 907

    If it wasn't you, you can ignore this email. Your saved jobs and CV are unaffected.

    JobHarbour Support
- kind: rejection
  from: "Marlow & Finch Stores <noreply@jobs.marlowfinch.example.org>"
  subject: "Your online assessment"
  text: |
    Hello Jordan,

    Thanks for completing the online assessment for Customer Assistant at our Derby store. Your score fell below the level we look for, so your application ends here this time.

    You're welcome to apply again after six months. Your personal feedback report is attached.

    The Resourcing Team
- kind: interview
  from: "Meral Yurt <leitung@kita-wiesenzwerge.example.org>"
  subject: "Hospitation"
  text: |
    Liebe Frau Baumgart,

    vielen Dank für Ihre schöne Bewerbung. Am besten lernt man uns im Alltag kennen: Hätten Sie Lust, am kommenden Mittwoch von 8:30 bis 12 Uhr in der Igelgruppe zu hospitieren? Danach setzen wir uns noch zusammen und sprechen über die Stelle.

    Bringen Sie bitte Hausschuhe mit.

    Herzliche Grüße
    Meral Yurt
- kind: confirmation
  from: "Pascal Ribeyrol <pascal@atelier-ribeyrol.example.org>"
  subject: "Re: Poste de dessinatrice-projeteuse"
  text: |
    Bonjour Lucie,

    Bien reçu, merci, le book aussi. Je regarde tout ça avec mon associée après notre rendu de concours et je reviens vers vous.

    Pascal
- kind: rejection
  from: "Nina de Courtilo <nina@courtilo.example.org>"
  subject: "Des nouvelles de ta candidature"
  text: |
    Salut Maxime,

    Merci encore pour le temps passé sur le cas pratique, on a beaucoup aimé ton approche.

    On en a débattu hier en équipe et on va s'arrêter là : pour ce poste, il nous faut quelqu'un de déjà autonome sur la vente grands comptes.

    Au plaisir de te recroiser,
    Nina
- kind: interview
  from: "Victor Adeyemi <v.adeyemi@stanhurst-eng.example.org>"
  subject: "Your application for Senior Project Engineer"
  text: |
    Dear Laura,

    The senior position you applied for has unfortunately just been filled. However, we have a second opening in the same team that hasn't been advertised yet, and having read your CV our engineering manager would like to interview you for it.

    Would Wednesday at 10am work for a video call? The job description is attached.

    Kind regards,
    Victor Adeyemi
    Stanhurst Engineering
- kind: other
  from: "Institut Belcastel Formation <admissions@belcastel.example.org>"
  subject: "Portes ouvertes : venez nous rencontrer le 17 mai"
  text: |
    Bonjour,

    Envie de changer de métier ? Nous avons le plaisir de vous inviter à notre journée portes ouvertes, samedi 17 mai de 10h à 17h.

    Au programme : présentation de nos formations certifiantes, atelier CV et rendez-vous individuels sur le financement de votre projet.

    Entrée gratuite sur inscription : https://belcastel.example.org/jpo

    Pour ne plus recevoir notre lettre d'information, cliquez ici.
- kind: confirmation
  from: "Lea Stratmann <l.stratmann@hanse-prueftechnik.example.org>"
  subject: "Ihre Bewerbung als Werkstoffprüfer"
  text: |
    Guten Tag Herr Okafor,

    vielen Dank für Ihre Bewerbung, die wir heute erhalten und an die Abteilungsleitung weitergegeben haben. Leider ließ sich die Datei mit Ihrem letzten Arbeitszeugnis nicht öffnen. Würden Sie sie uns noch einmal als PDF schicken?

    Sobald die Prüfung abgeschlossen ist, melden wir uns.

    Viele Grüße
    Lea Stratmann
- kind: rejection
  from: "Autohaus Prellwitz <info@autohaus-prellwitz.example.org>"
  subject: "AW: Bewerbung Serviceassistenz"
  text: |
    Hallo Frau Ilic,

    die Stelle ist schon vergeben, die Anzeige hätte längst raus sein sollen. Trotzdem danke und viel Glück bei der Suche.

    MfG
    G. Prellwitz

    > Sehr geehrter Herr Prellwitz,
    > anbei sende ich Ihnen meine Unterlagen. Über eine Einladung zu einem
    > persönlichen Gespräch würde ich mich sehr freuen.
- kind: interview
  from: "Banque Ardelle Carrières <noreply@carrieres.ardelle.example.org>"
  subject: "Confirmation de votre rendez-vous"
  text: |
    Bonjour Sarah Meunier,

    Nous avons bien enregistré le créneau que vous avez choisi.

    Poste : Conseillère patrimoniale
    Date : mardi 3 juin, de 14h00 à 15h00
    Format : entretien en visioconférence
    Interlocuteur : Étienne Rocquemont, directeur d'agence
    Lien : https://visio.ardelle.example.org/e/3391

    Pour modifier ou annuler ce rendez-vous, connectez-vous à votre espace candidat.

    Message automatique, merci de ne pas y répondre.
- kind: confirmation
  from: "County of Eldermoor Human Resources <jobs@eldermoor-county.example.org>"
  subject: "Application Received - Accounting Technician II"
  text: |
    Dear Applicant:

    This notice confirms that your employment application was submitted on 04/22 at 3:41 PM.

    All applications will be screened for minimum qualifications after the filing period ends. Meeting the minimum qualifications does not guarantee an interview. Applicants who are not selected will be notified by email.

    Please retain this message for your records.

    Department of Human Resources
- kind: rejection
  from: "Brightmere Talent <talent@brightmere.example.org>"
  subject: "Thank you for applying"
  text: |
    Dear Anika,

    We have received your application for UX Researcher and appreciate the effort that went into it.

    This role requires an existing right to work in Ireland, and we aren't in a position to sponsor a permit. For that reason we can't take things any further.

    Should your circumstances change, we'd be glad to hear from you.

    Brightmere Talent Team
- kind: interview
  from: "Sven Kallweit <kallweit@personalwerk-elbe.example.org>"
  subject: "Leider nicht erreicht"
  text: |
    Hallo Herr Horak,

    ich habe es heute zweimal bei Ihnen probiert, leider ohne Erfolg. Ihr Lebenslauf passt gut auf die Teamleiterstelle, auf die Sie sich beworben haben, und ich würde gern eine Viertelstunde mit Ihnen über Erfahrung und Gehaltsrahmen sprechen.

    Wann kann ich Sie morgen am besten anrufen?

    Beste Grüße
    Sven Kallweit
    Personalberater
- kind: other
  from: "Stadtwerke Erlenau <kundenservice@sw-erlenau.example.org>"
  subject: "Eingangsbestätigung - Vorgang 7720315"
  text: |
    Sehr geehrte Frau Nowicka,

    vielen Dank für Ihre Nachricht. Ihre Unterlagen zum Umzug und der gemeldete Zählerstand sind bei uns eingegangen und werden geprüft. Wegen des hohen Aufkommens dauert die Bearbeitung derzeit bis zu zehn Werktage.

    Wir danken für Ihre Geduld.

    Ihr Kundenservice
- kind: rejection
  from: "Département de la Haute-Lirre <recrutement@haute-lirre.example.org>"
  subject: "Poste de technicien voirie - jury du 9 avril"
  text: |
    Monsieur,

    Vous avez été convoqué à un entretien le 9 avril dernier et je vous remercie de vous être déplacé.

    À l'issue de ses délibérations, le jury n'a pas retenu votre candidature, priorité ayant été donnée à un agent titulaire.

    Je vous invite à consulter régulièrement les offres publiées sur notre site et vous prie d'agréer, Monsieur, mes salutations distinguées.

    La directrice des ressources humaines,
    Martine Escoffel
- kind: confirmation
  from: "Maison Clairvoie Talents <talents@clairvoie.example.org>"
  subject: "Suivi de votre candidature - Chef de produit junior"
  text: |
    Chère Madame Nguyen,

    Vous avez postulé il y a trois semaines et nous ne voulions pas vous laisser sans nouvelles.

    Compte tenu du très grand nombre de candidatures reçues, nous ne sommes pas encore en mesure de vous apporter une réponse. La vôtre reste en cours d'examen auprès du manager concerné.

    Merci de votre patience.

    L'équipe Talents
- kind: interview
  from: "Keiko Brandreth <keiko@fathomline.example.org>"
  subject: "Re: Re: availability"
  text: |
    Perfect, Tuesday at 1pm it is. You'll have 45 minutes of system design with Arun, a short break, then half an hour with our CTO. Ask for me at the fourth-floor desk.

    See you then,
    Keiko

    On Fri, Tomasz Wilk wrote:
    > Unfortunately I can't make Monday, but any time Tuesday works for the final round.
- kind: rejection
  from: "Lumaris Recruiting <recruiting@lumaris.example.org>"
  subject: "Einladung in unseren Talentpool"
  text: |
    Liebe Frau Sommerlatte,

    Ihr Werdegang hat uns gut gefallen. Auch wenn wir die Position im Controlling inzwischen anderweitig besetzt haben, möchten wir Sie nicht aus den Augen verlieren.

    Dürfen wir Ihre Daten für zwölf Monate in unserem Talentpool speichern? Dann stimmen Sie bitte hier zu: https://lumaris.example.org/pool

    Andernfalls löschen wir Ihre Unterlagen fristgerecht.

    Herzliche Grüße
    Pia Landgrebe
- kind: confirmation
  from: "Hollins Park Hotel Jobs <jobs@hollinspark.example.org>"
  subject: "Automatic reply: Night receptionist application"
  text: |
    Thank you for sending us your CV, which has reached our recruitment inbox safely.

    We regret that we are unable to reply to everyone personally. If you have not heard from us within 21 days of the closing date, please assume that you have been unsuccessful.

    People & Culture
    Hollins Park Hotel
- kind: interview
  from: "Dr Aline Chevrotin <cabinet@veto-troischenes.example.org>"
  subject: "Journée à la clinique"
  text: |
    Bonjour Manon,

    Nous ne prenons jamais de décision sur un simple CV, même si le vôtre nous plaît beaucoup. Que diriez-vous de venir passer une journée d'immersion avec nos deux assistantes ? Le 10 ou le 12 nous iraient bien, à partir de 8h30.

    Dites-moi ce qui vous arrange, je m'occupe de la convention.

    Aline Chevrotin
- kind: other
  from: "Programme Committee <papers@datafield-conf.example.org>"
  subject: "Decision on your submission"
  text: |
    Dear Mei,

    Thank you for proposing the talk "Forecasting with tiny datasets". We had over 300 proposals for 40 slots, and unfortunately yours was not selected for this year's conference.

    We'd still love to see you there: the code SPEAKUP gives you 25% off a ticket.

    Warm regards,
    The Programme Committee
- kind: rejection
  from: "Geneviève Thibodeau <gthibodeau@boreavie.example.org>"
  subject: "Suivi - agente administrative"
  text: |
    Bonjour Madame Roussel,

    Merci d'avoir participé à notre processus de dotation. Nous vous informons que le poste est maintenant pourvu et que votre dossier pour ce concours est fermé.

    Nous vous souhaitons la meilleure des chances pour la suite.

    Geneviève Thibodeau
    Conseillère en acquisition de talents

    Avis de confidentialité : ce courriel est réservé à l'usage exclusif de son destinataire.
- kind: confirmation
  from: "Frischhof Märkte <bewerbung@frischhof.example.org>"
  subject: "Vorgang B-558120"
  text: |
    Hallo Dragana Ilic,

    das hat geklappt! Wir haben folgende Bewerbung erfasst:

    Stelle: Verkäufer Backshop (m/w/d), 25 Std.
    Markt: Gießen-West
    Status: In Prüfung

    Im Bewerberportal können Sie jederzeit Dokumente ergänzen oder Ihre Bewerbung zurückziehen.

    Frischhof Märkte SE & Co. KG
    Bitte antworten Sie nicht auf diese E-Mail.
- kind: interview
  from: "Ausbildung Rheinauer Werke <ausbildung@rheinauer.example.org>"
  subject: "Dein Weg zu uns: Auswahltag"
  text: |
    Hallo Finn,

    du bist eine Runde weiter! Am Samstag, 15. November, erwarten wir dich von 9 bis 14 Uhr in unserer Lehrwerkstatt, Tor 2. Auf dem Programm stehen eine Gruppenaufgabe, eine kleine Arbeitsprobe und ein Einzelgespräch.

    Bitte sag uns bis zum 7. November zu oder ab, damit wir deinen Platz sonst weitergeben können. Einen Anzug brauchst du nicht.

    Dein Ausbildungsteam
- kind: rejection
  from: "Margaret Ellery <m.ellery@ellery-vane.example.org>"
  subject: "Paralegal position"
  text: |
    Dear Mr Haddad,

    The partners have now considered your letter of 2 June. They have asked me to thank you for writing, and to say that they do not feel able to offer you a place with the firm.

    We wish you every success in your legal career.

    Yours sincerely,
    Margaret Ellery
    Practice Manager
- kind: other
  from: "Service Relation Client Voltéa <client@voltea.example.org>"
  subject: "Planifiez votre entretien annuel"
  text: |
    Bonjour Monsieur Benali,

    La date de l'entretien de votre chaudière approche. Notre technicien peut vous rendre visite le mardi 7 octobre entre 8h et 12h ou le jeudi 9 entre 13h et 17h.

    Merci de nous indiquer vos disponibilités par retour de mail.

    Cordialement,
    Votre agence Voltéa
- kind: confirmation
  from: "Dev Ramanathan <dev@kestrel-recruit.example.org>"
  subject: "Re: Any news?"
  text: |
    Hi Marcus,

    Nothing yet, I'm afraid. Your CV is with the hiring manager, who's still working through the pile. She hasn't said who she wants to see, so you're very much still in the running. I'll chase on Monday.

    Dev
- kind: rejection
  from: "Mag. Theresa Hinterleitner <t.hinterleitner@almquell.example.org>"
  subject: "Ihre Bewerbung - Marketingassistenz"
  text: |
    Sehr geehrte Frau Pichler,

    danke für Ihre Geduld und für den Schnuppertag, den Sie bei uns verbracht haben.

    Die Geschäftsführung hat vergangene Woche einen Aufnahmestopp beschlossen, die Position wird daher gar nicht besetzt. Es tut mir aufrichtig leid, dass Ihr Aufwand vergeblich war. Gerne halten wir Ihre Unterlagen in Evidenz.

    Mit besten Grüßen aus Linz
    Theresa Hinterleitner
- kind: confirmation
  from: "RH Helvétis Mobilité <postulation@helvetis.example.org>"
  subject: "Votre postulation"
  text: |
    Monsieur,

    Votre dossier pour le poste de planificateur à 80-100 % nous est bien parvenu et nous vous en remercions.

    Le délai de postulation court jusqu'au 31 août. Nous procéderons ensuite à une première sélection et les personnes retenues seront conviées à un entretien courant septembre. Que la réponse soit positive ou négative, vous en serez informé par écrit.

    Avec nos meilleures salutations,
    Ressources humaines
- kind: interview
  from: "Pinecrest Home Supply Hiring <hiring@pinecrest.example.org>"
  subject: "Reminder: tomorrow at 10:30 AM"
  text: |
    Hi Jordan,

    Your phone screen for Warehouse Associate is tomorrow, June 5, at 10:30 AM Central. Denise will call the number on your application. It should take about 15 minutes.

    Need to reschedule or cancel? https://hiring.pinecrest.example.org/appt/6612

    No longer interested? You can withdraw using the same link.
- kind: other
  from: "Tara Whitlock <tara@citylens-mag.example.org>"
  subject: "Interview request: piece on community gardens"
  text: |
    Hi Hannah,

    I'm writing a feature on community gardens for our July issue and your neighbour Paul suggested I get in touch. Would you be free for a 20-minute interview next week about how you got the Canal Street plot started? Tuesday or Thursday would suit me best.

    Many thanks,
    Tara Whitlock
    Staff writer, CityLens
- kind: rejection
  from: "Aérolane Alternance <alternance@aerolane.example.org>"
  subject: "Merci pour votre candidature"
  text: |
    Bonjour Théo,

    Vous avez été plus de 4 000 à postuler à notre campagne d'alternance, un record !

    Votre profil ne figure pas parmi ceux que nous avons présélectionnés pour l'offre Assistant qualité. Ne vous découragez pas : de nouvelles offres paraissent chaque semaine sur notre site carrières.

    Belle réussite dans vos études,
    L'équipe Campus
- kind: confirmation
  from: "Jonas Eickhoff <j.eickhoff@verlag-silberpappel.example.org>"
  subject: "Re: Nachfrage zu meiner Bewerbung"
  text: |
    Liebe Frau Thiele,

    nein, unser Schweigen ist keine Absage! Wegen der Buchmesse sind wir schlicht noch nicht dazu gekommen, alle Bewerbungen fürs Volontariat zu lesen. Ihre liegt vollständig vor. Wen wir einladen, entscheiden wir Anfang November.

    Herzlich
    Jonas Eickhoff
- kind: interview
  from: "Dr. Henning Saalfeld <saalfeld@kanzlei-saalfeld.example.org>"
  subject: "Ihr Schreiben vom 4. Februar"
  text: |
    Sehr geehrte Frau Brückner,

    eigentlich hatten wir nicht vor, in diesem Jahr noch jemanden einzustellen. Ihre Initiativbewerbung hat meinen Partner und mich aber neugierig gemacht. Mögen Sie am Montag gegen 17 Uhr auf einen Kaffee in die Kanzlei kommen? Parken können Sie im Hof.

    Mit freundlichen Grüßen
    Dr. Saalfeld
    Steuerberater
- kind: rejection
  from: "JobHarbour <updates@jobharbour.example.org>"
  subject: "News about Office Coordinator at Tallis Marine"
  text: |
    Hi Priya,

    Tallis Marine has changed the status of your application.

    Office Coordinator, Southampton
    Status: No longer under consideration

    Most people apply to several jobs before landing an interview. Here are some that are hiring now:
    Team Administrator, Beacon Row Housing
    Office Assistant, Solent Glassworks

    Email settings | Unsubscribe
- kind: other
  from: "Arbeitsvermittlung Weidenbrück <team21@arbeitsvermittlung.example.org>"
  subject: "Ihr Bescheid steht im Postfach bereit"
  text: |
    Guten Tag Frau Wendland,

    über Ihren Antrag auf Erstattung von Bewerbungskosten wurde entschieden. Den Bescheid finden Sie in Ihrem Online-Postfach. Der bewilligte Betrag von 45,00 Euro wird in den nächsten Tagen überwiesen.

    Bitte denken Sie daran, die Liste Ihrer Eigenbemühungen bis Monatsende hochzuladen.

    Ihre Arbeitsvermittlung
- kind: confirmation
  from: "Sénéval Services <rh@seneval.example.org>"
  subject: "Candidature n° 77104"
  text: |
    Bonjour,

    Votre candidature au poste d'agent d'entretien (secteur Tours Nord) a été enregistrée le 12/05.

    Elle va être examinée par le responsable d'agence. Aucune autre démarche n'est nécessaire de votre part.

    Sénéval Services
    Pensez à l'environnement, n'imprimez ce message que si nécessaire.
- kind: interview
  from: "Alasdair Munro <alasdair@glenvarra-outdoor.example.org>"
  subject: "Your note"
  text: |
    Sofia,

    Sorry for the slow reply, your application got buried. I like what you sent. Are you around for a chat about the job on Thursday afternoon? Happy to do it over the phone if getting up here is a pain.

    Alasdair
- kind: rejection
  from: "Hôtel des Embruns - Direction <direction@hoteldesembruns.example.org>"
  subject: "Votre essai de samedi"
  text: |
    Bonjour Inès,

    Merci d'être venue samedi. Vous avez un très bon contact avec les clients, mais l'anglais est indispensable à la réception et votre niveau est encore trop juste. Nous allons donc continuer nos recherches de notre côté.

    Vos heures vous seront réglées en fin de mois.

    Bon courage pour la suite,
    Patricia Lavergnat
- kind: confirmation
  from: "Oakhaven Labs People Team <people@oakhaven.example.org>"
  subject: "Following your interview"
  text: |
    Hi Samuel,

    A quick note so you aren't left wondering. We still have two other candidates to see, so there's no decision yet and your application remains active. You don't need to do anything in the meantime.

    You should hear from us by the 27th.

    Thanks for bearing with us,
    Corinne
- kind: other
  from: "Élodie Marsac <elodie.marsac@courrier.example.org>"
  subject: "Alors, cet entretien ??"
  text: |
    Coucou Lucie,

    Tu ne m'as pas raconté ! Ils t'ont rappelée ? Moi j'ai encore reçu un « nous ne donnerons pas suite » ce matin, je commence une collection.

    Tu es dispo jeudi à 19h pour un verre ?

    Bises,
    Élo
- kind: rejection
  from: "Nordspur Software <talent@nordspur.example.org>"
  subject: "Feedback zu deiner Coding Challenge"
  text: |
    Hallo Elif,

    zwei Kollegen haben sich deine Lösung angesehen. Positiv fanden sie die klare Struktur und die gute README. Bei Nebenläufigkeit und Tests fehlte ihnen allerdings die Tiefe, die wir auf Senior-Level erwarten. Deshalb wird es kein weiteres Interview geben.

    Danke für die Zeit, die du investiert hast, und probier es gern in ein, zwei Jahren wieder.

    Viele Grüße
    Marlene
- kind: interview
  from: "Eva Rosenthaler <e.rosenthaler@seehotel-amsel.example.org>"
  subject: "Bestätigung"
  text: |
    Guten Tag Frau Pichler,

    danke für die rasche Rückmeldung. Ich habe Sie für Donnerstag, 14 Uhr, bei unserem Direktor Herrn Vogl eingetragen. Für das Bewerbungsgespräch und einen Rundgang durchs Haus planen Sie bitte etwa eine Stunde ein.

    Melden Sie sich einfach an der Rezeption, ich hole Sie dort ab.

    Gute Anreise!
    Eva Rosenthaler
- kind: confirmation
  from: "Anja Kollmitz <a.kollmitz@weserland-bau.example.org>"
  subject: "Ihre Initiativbewerbung"
  text: |
    Sehr geehrter Herr Falk,

    über Ihr Interesse an der Weserland Bau freuen wir uns. Da Sie sich nicht auf eine konkrete Ausschreibung beziehen, klären wir zurzeit mit unseren drei Niederlassungen, wo sich ein Einsatz anbieten könnte. Erfahrungsgemäß dauert das etwa drei Wochen. Danach erhalten Sie in jedem Fall Nachricht.

    Mit freundlichen Grüßen
    Anja Kollmitz
    Personalwesen
- kind: interview
  from: "Clémence Aubriot <clemence@nuvelio.example.org>"
  subject: "Nuvelio x Maxime"
  text: |
    Hello Maxime,

    J'ai bien reçu ta candidature pour le poste d'Account Executive et ton parcours m'intrigue ! On s'appelle pour en parler ? Voici mon agenda, prends le créneau qui te va :

    https://agenda.nuvelio.example.org/clemence

    Belle journée,
    Clémence
- kind: rejection
  from: "Fondation Valmeyre <emploi@valmeyre.example.org>"
  subject: "Chargée de mission culture"
  text: |
    Chère Madame,

    C'est avec un réel plaisir que nous avons lu votre lettre, qui témoigne d'une belle connaissance de nos actions.

    Le financement sur lequel reposait ce poste n'ayant pas été reconduit, le conseil d'administration a dû renoncer à ce recrutement. Nous en sommes sincèrement désolés pour toutes les personnes qui y ont consacré du temps.

    Avec nos vœux pour vos projets,
    Gaspard Thévenoz
    Secrétaire général
