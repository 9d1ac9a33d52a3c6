# Invented and model-labelled, all by one writer.
- kind: confirmation
  from: "Haldenried Antriebstechnik Karriere <noreply@jobs.haldenried.example.org>"
  subject: "Ihre Bewerbung als Konstrukteur (m/w/d), Kennziffer 4471"
  text: |
    Sehr geehrter Herr Wendlandt,

    vielen Dank für Ihre Bewerbung und das damit verbundene Interesse an der Haldenried Antriebstechnik GmbH.

    Ihre Unterlagen sind vollständig bei uns eingegangen. Da wir jede Bewerbung gemeinsam mit dem Fachbereich ansehen, bitten wir Sie um etwas Geduld. Wir kommen unaufgefordert wieder auf Sie zu.

    Mit freundlichen Grüßen
    Ihr Recruiting-Team

    Haldenried Antriebstechnik GmbH | Werkstraße 18 | 73430 Aalen
    Geschäftsführung: Dr. Ute Kolbinger, Rainer Espach
    Diese Nachricht wurde automatisch erstellt.
- kind: rejection
  from: "Larkmoor Talent <no-reply@hire.larkmoor.example.org>"
  subject: "Thank you for your interest in Larkmoor"
  text: |
    Hi Priyanka,

    Thanks for applying for the Senior Data Analyst role. We received a large number of strong applications, and after reviewing yours we've decided to move ahead with candidates whose experience lines up more closely with what the team needs right now.

    We post new roles every week and hope you'll keep an eye on our careers page.

    All the best,
    The Larkmoor Talent Team
- kind: interview
  from: "Maëlle Kervadou <m.kervadou@armorvia.example.org>"
  subject: "Votre candidature - Gestionnaire de paie"
  text: |
    Bonjour Madame Delsarte,

    Votre candidature a retenu notre attention et nous souhaiterions vous rencontrer.

    Seriez-vous disponible le mardi 18 mars à 10h30 dans nos locaux de Cesson-Sévigné ? Vous serez reçue par M. Le Goarant, responsable du pôle social, et moi-même. Comptez environ une heure.

    Dans l'attente de votre retour,
    Bien cordialement,

    Maëlle Kervadou
    Chargée de recrutement | Armorvia Expertise
- kind: other
  from: "Stellenkompass <suchagent@stellenkompass.example.org>"
  subject: "7 neue Stellen für „Sachbearbeitung Einkauf“ in Kassel"
  text: |
    Hallo Frau Öztunc,

    diese Arbeitgeber warten auf Ihre Bewerbung:

    Sachbearbeiter Einkauf (m/w/d) – Fuldaring Verpackungen, Kassel
    Operativer Einkäufer (m/w/d) – Merzhoff Bahntechnik, Baunatal
    Assistenz Beschaffung in Teilzeit – Klinik am Habichtsgrund

    Alle Treffer ansehen: https://stellenkompass.example.org/suche/8821

    Tipp: Wer sich in den ersten drei Tagen bewirbt, wird häufiger zum Vorstellungsgespräch eingeladen.

    Suchagent bearbeiten | Abmelden | Impressum
- kind: rejection
  from: "Service Recrutement <recrutement@valdorene.example.org>"
  subject: "Votre candidature au poste d'Acheteur industriel H/F"
  text: |
    Monsieur,

    Nous avons bien reçu votre candidature et vous remercions de l'intérêt que vous portez au Groupe Valdorène.

    Après un examen attentif de votre dossier, nous sommes au regret de ne pouvoir y donner une suite favorable.

    Sauf avis contraire de votre part, nous conserverons votre CV pendant deux ans afin de vous recontacter si une opportunité venait à se présenter.

    Nous vous prions d'agréer, Monsieur, nos salutations distinguées.

    La Direction des Ressources Humaines
- kind: interview
  from: "Tom Ashgrove <tom@fennwick.example.org>"
  subject: "Re: Backend engineer application"
  text: |
    Hey Daniyar,

    Read your note and had a poke around the queue library you linked. Really nice work. Got half an hour Thursday or Friday to talk? I'm on UK time, afternoons are best.

    Tom
    Co-founder, Fennwick
- kind: rejection
  from: "Birgit Sandrock <b.sandrock@tessmer-bau.example.org>"
  subject: "Unser Gespräch vom 6. Mai"
  text: |
    Guten Tag Herr Marinkovic,

    haben Sie nochmals herzlichen Dank für Ihren Besuch in der vergangenen Woche. Herr Tessmer und ich haben das Gespräch als sehr offen und angenehm empfunden.

    Am Ende standen zwei Personen zur Wahl, und den Ausschlag gab die langjährige Tiefbauerfahrung Ihres Mitbewerbers. Er wird die Bauleitung zum 1. Juli übernehmen. Ich hätte Ihnen gern etwas anderes geschrieben.

    Ihre Fahrtkosten erstatten wir selbstverständlich, schicken Sie mir dazu einfach den Beleg.

    Alles Gute für Sie
    Birgit Sandrock
- kind: confirmation
  from: "Cléomar Carrières <ne-pas-repondre@talents.cleomar.example.org>"
  subject: "Nous avons bien reçu votre candidature"
  text: |
    Bonjour Yasmine,

    Merci d'avoir postulé à l'offre Responsable de rayon textile H/F (réf. 2025-1187).

    Notre équipe va étudier votre profil avec attention. S'il correspond à nos besoins, nous vous contacterons pour convenir d'un premier entretien téléphonique.

    À bientôt,
    L'équipe Recrutement Cléomar

    Vous disposez d'un droit d'accès, de rectification et de suppression de vos données : dpo@cleomar.example.org
- kind: interview
  from: "Katrin Vollbrecht <katrin.vollbrecht@stadtwerke-ellerau-nord.example.org>"
  subject: "Einladung zum Vorstellungsgespräch"
  text: |
    Sehr geehrte Frau Nowakowski,

    Ihre Bewerbung als Mitarbeiterin im Kundenservice hat unser Interesse geweckt. Wir laden Sie daher ein am

    Mittwoch, 12. Februar, um 9:30 Uhr,
    Verwaltungsgebäude, Am Gaswerk 3, Raum 2.14.

    Bitte melden Sie sich am Empfang und bestätigen Sie uns den Termin bis Freitag. Reisekosten können wir leider nicht übernehmen.

    Mit freundlichen Grüßen
    i. A. Katrin Vollbrecht
    Personal und Organisation
- kind: confirmation
  from: "Corvane Health Careers <corvane@ats.example.org>"
  subject: "Application received: Clinical Project Coordinator (R-20931)"
  text: |
    Dear Oluwaseun,

    Thank you for applying to Corvane Health. Your application for Clinical Project Coordinator has been submitted successfully.

    You can follow its status at any time from your Candidate Home: https://careers.corvane.example.org/home

    Regards,
    Global Talent Acquisition

    This mailbox is not monitored. Corvane Health is an equal opportunity employer. We will never ask you for payment or bank details during an interview.
- kind: other
  from: "Agence Les Tilleuls <location@tilleuls-immo.example.org>"
  subject: "Votre dossier de candidature - T2 rue des Carmes"
  text: |
    Bonjour Monsieur Benhaddou,

    Suite à votre visite de l'appartement du 14 rue des Carmes, nous vous informons que le propriétaire a retenu un autre dossier de location. Vos bulletins de salaire et les pièces de votre garant seront détruits.

    Un deux-pièces se libère en juin dans le même quartier (690 € charges comprises), n'hésitez pas à nous appeler.

    Cordialement,
    Sandrine Pujolle
    Service location
- kind: rejection
  from: "Gareth Pellow <gareth@pellowjoinery.example.org>"
  subject: "RE: Bench joiner"
  text: |
    Hi Callum

    Sorry for the slow reply, been flat out on site. We took someone on last Monday so the job's gone I'm afraid. Your staircase photos looked tidy, I doubt you'll be looking for long.

    Cheers
    Gareth

    Sent from my phone
- kind: interview
  from: "Hugo Marchesseau <hugo@brasserie-ondine.example.org>"
  subject: "Re: Candidature commis de cuisine"
  text: |
    Bonjour Théo,

    Le mieux c'est de voir en cuisine. Pouvez-vous venir faire un essai vendredi sur le service du midi, de 9h à 15h ? Prenez votre veste, vos couteaux et vos chaussures de sécurité. L'entrée se fait par la cour.

    Dites-moi vite,
    Hugo
- kind: confirmation
  from: "Jannik Rehbein <jannik@pixelfurt.example.org>"
  subject: "Re: Bewerbung UX Design"
  text: |
    Hi Merle,

    danke dir, ist alles angekommen, auch das Portfolio ließ sich öffnen. Unsere Designleiterin ist leider noch bis zum 22. im Urlaub, danach schauen wir gemeinsam drauf. Also nicht wundern, wenn es bis dahin still bleibt.

    Liebe Grüße
    Jannik
- kind: rejection
  from: "Norvenia Versicherung <recruiting@norvenia.example.org>"
  subject: "Ihre Bewerbung: Referent Controlling (w/m/d)"
  text: |
    Sehr geehrte Frau Dr. Achterberg,

    wir danken Ihnen für Ihre Bewerbung und für Ihre Geduld.

    Nach sorgfältiger Prüfung müssen wir Ihnen leider mitteilen, dass wir Sie im weiteren Auswahlverfahren nicht berücksichtigen können. Bitte verstehen Sie dies nicht als Wertung Ihrer Person oder Ihrer Qualifikation.

    Für Ihren weiteren Berufsweg wünschen wir Ihnen viel Erfolg.

    Freundliche Grüße
    Team Recruiting

    Norvenia Versicherung AG, Sitz Hannover
    Ihre Daten löschen wir sechs Monate nach Abschluss des Verfahrens.
- kind: interview
  from: "Naomi Brackwell <nbrackwell@ostrander-freight.example.org>"
  subject: "Tomorrow's meeting cancelled - sorry"
  text: |
    Dear Mr Adeyinka,

    Unfortunately we have to cancel tomorrow's 11:00 slot, as our operations director has been called to the Felixstowe depot. I do apologise for the short notice.

    She is still very keen to meet you. Could you do Monday at 14:00 or Wednesday at 09:30 instead? Same office, same panel.

    Kind regards,
    Naomi Brackwell
    HR Advisor, Ostrander Freight Ltd
- kind: confirmation
  from: "Ville de Saint-Aubrac - DRH <emploi@saint-aubrac.example.org>"
  subject: "Accusé de réception"
  text: |
    Madame,

    J'accuse réception de votre courrier du 3 avril par lequel vous présentez votre candidature au poste d'auxiliaire de puériculture à la crèche des Lucioles.

    Votre demande a été transmise à la direction de la petite enfance pour instruction. Je ne manquerai pas de vous tenir informée de la suite qui lui sera réservée.

    Veuillez agréer, Madame, l'expression de ma considération distinguée.

    Pour le Maire et par délégation,
    Odile Farigoule, directrice des ressources humaines
- kind: rejection
  from: "Inès Carbonnel <ines@pollenka.example.org>"
  subject: "Suite à nos échanges"
  text: |
    Salut Bastien,

    Merci encore pour le temps passé sur le cas pratique et pour l'entretien de jeudi. L'équipe a beaucoup aimé ton énergie et ta façon de présenter.

    On en a longuement discuté et on va s'arrêter là pour cette fois : il nous faut quelqu'un qui a déjà géré des grands comptes en autonomie, et on n'a pas la structure pour t'accompagner là-dessus.

    Si tu veux un retour plus détaillé, je peux t'appeler dix minutes.

    Belle continuation,
    Inès
- kind: other
  from: "Worklattice <notifications@worklattice.example.org>"
  subject: "Recruiters are looking at your profile"
  text: |
    Hi Marta,

    You appeared in 14 searches this week, and 3 recruiters viewed your profile.

    Members with Premium land twice as many interviews. See who's been looking and how you compare with other applicants.

    Start your free month: https://worklattice.example.org/premium

    You are receiving weekly activity emails. Unsubscribe | Help
- kind: interview
  from: "Praxis Dr. Ellwanger-Roos <team@zahnarzt-ellwanger.example.org>"
  subject: "AW: Bewerbung als ZFA"
  text: |
    Liebe Frau Haliti,

    danke für Ihre nette Mail. Hätten Sie Lust, nächsten Dienstag von 8 bis 13 Uhr bei uns zur Probe mitzulaufen? Dann sehen Sie den Alltag und lernen gleich die Kolleginnen kennen. Kasack bekommen Sie von uns, bitte nur helle Schuhe mitbringen.

    Viele Grüße
    Simone Dattler
    Praxismanagement
- kind: confirmation
  from: "Recruitment <recruitment@wexcombe-council.example.org>"
  subject: "Your application - Housing Officer, ref HO/226"
  text: |
    Dear Applicant,

    We acknowledge receipt of your application for the above post.

    Shortlisting will take place after the closing date of 9 June, and interviews are expected to be held in the week commencing 23 June. Unfortunately, owing to the volume of applications, we can only contact those who are shortlisted. If you have not heard from us within four weeks of the closing date, please assume that you have been unsuccessful on this occasion.

    Yours faithfully,
    Resourcing Team
    Wexcombe Borough Council
- kind: rejection
  from: "Dezernat Personal <bewerbung@hochschule-weidenau.example.org>"
  subject: "Stellenausschreibung 38/2025 – Mitteilung"
  text: |
    Sehr geehrter Herr Yildirimer,

    das Auswahlverfahren für die Stelle in der Studierendenverwaltung (E 9a TV-L) ist abgeschlossen. Die Kommission hat sich nach Eignung, Befähigung und fachlicher Leistung für eine Mitbewerberin ausgesprochen. Es ist beabsichtigt, ihr die Stelle nach Ablauf von zwei Wochen zu übertragen.

    Für Ihr Interesse an unserer Hochschule danke ich Ihnen.

    Mit freundlichen Grüßen
    Im Auftrag
    Pfannkuch
- kind: interview
  from: "Sévrane Conseil <invitation@evaluations.sevrane.example.org>"
  subject: "Prochaine étape : vos tests en ligne"
  text: |
    Bonjour Clémence,

    Dans le cadre de votre candidature au poste d'Auditrice junior, nous vous invitons à passer nos tests de raisonnement et d'anglais.

    Durée : 50 minutes, en une seule fois
    Accès : https://evaluations.sevrane.example.org/s/7KD2
    Date limite : dimanche 26 janvier à minuit

    Passé ce délai, votre candidature ne pourra malheureusement pas être retenue. Si vous avez besoin d'un aménagement, écrivez-nous.

    Bonne chance !
    L'équipe Campus
- kind: rejection
  from: "Halbrook Financial <donotreply@careers.halbrook.example.org>"
  subject: "Update on requisition 118204"
  text: |
    Dear Wei-Lin Soh,

    The status of your application has changed.

    Position: Compliance Associate
    Location: Charlotte, NC
    Status: No longer under consideration

    Your profile remains active and may be used to apply for other openings.

    Halbrook Financial Talent Acquisition
    Please do not reply to this message.
- kind: confirmation
  from: "Lindqvist & Auer Personal <personal@lindqvist-auer.example.org>"
  subject: "Zwischenbescheid"
  text: |
    Sehr geehrte Frau Brummer,

    leider müssen wir Ihnen mitteilen, dass die Durchsicht der Bewerbungen mehr Zeit in Anspruch nimmt als geplant. Eine Entscheidung ist noch nicht gefallen, Ihre Bewerbung ist weiterhin im Verfahren.

    Wir gehen davon aus, Ihnen bis Ende Oktober Näheres sagen zu können, und bedauern die Verzögerung.

    Mit freundlichen Grüßen
    Holger Stemmle
    Personalreferent
- kind: interview
  from: "Quillon Recruiting <scheduling@quillon.example.org>"
  subject: "Next steps with Quillon"
  text: |
    Hi Alejandra,

    Thanks for your interest in the Customer Success Manager position! We enjoyed reading about your background and would like to set up a 25-minute phone screen with Devin from our recruiting team.

    Please pick whichever time suits you: https://meet.quillon.example.org/devin/screen

    If nothing there works, reply with a few windows and your time zone.

    Best,
    Quillon Recruiting
- kind: confirmation
  from: "Patrice Vauquelin <p.vauquelin@transports-vauquelin.example.org>"
  subject: "RE: candidature chauffeur SPL"
  text: |
    Bonjour,

    Bien reçu votre CV, merci. Je le passe à mon frère qui gère l'exploitation, il regarde tout ça en fin de semaine. On vous tient au courant.

    Cdlt
    P. Vauquelin
- kind: other
  from: "Kita Sonnenwinkel <leitung@kita-sonnenwinkel.example.org>"
  subject: "Einladung zum Kennenlerngespräch"
  text: |
    Liebe Familie Radtke,

    wir freuen uns, dass Jonte ab August zu den Igeln kommt. Vor der Eingewöhnung möchten wir Sie gern persönlich kennenlernen. Passt Ihnen der 17. Juni um 15 Uhr? Bitte bringen Sie das gelbe Untersuchungsheft und den Impfpass mit.

    Herzliche Grüße
    Annegret Pohlig
- kind: rejection
  from: "Talents Orbélis <no-reply@jobs.orbelis.example.org>"
  subject: "Orbélis - Technicien support N2"
  text: |
    Bonjour Karim,

    Le poste pour lequel vous avez postulé vient d'être pourvu.

    Nous vous remercions de votre confiance et vous invitons à créer une alerte sur notre site carrières pour découvrir nos prochaines offres.

    L'équipe Talents
- kind: interview
  from: "Florian Zehetmayr <f.zehetmayr@alpenrat-personal.example.org>"
  subject: "Rückmeldung meines Kunden"
  text: |
    Grüß Gott Herr Pichlbauer,

    ich habe Sie vorhin telefonisch leider nicht erreicht. Mein Kunde in Wels hat Ihr Dossier gelesen und möchte Sie sehen. Der Werksleiter hätte am Donnerstag um 16 Uhr oder am Freitag gleich in der Früh Zeit.

    Was geht sich bei Ihnen besser aus? Die Anfahrt schicke ich Ihnen dann.

    Beste Grüße
    Mag. Florian Zehetmayr
    Alpenrat Personalberatung
- kind: confirmation
  from: "Bramblewick People Team <jobs@bramblewick.example.org>"
  subject: "You're in the pile (the good kind)"
  text: |
    Hello Sam!

    Your application for Content Marketer has landed safely, and an actual human will read it within ten working days.

    In case you're curious, our process usually looks like this:
    1. Application review (you are here)
    2. A 30-minute intro call
    3. A short paid writing task
    4. Final interview with the founders

    There's nothing you need to do for now. Whether it's a yes or a no, we'll tell you.

    Team Bramblewick
- kind: rejection
  from: "Team Kornblum <people@kornblum-app.example.org>"
  subject: "Deine Bewerbung bei Kornblum"
  text: |
    Hey Luca,

    cool, dass du dir vorstellen kannst, bei uns mitzumachen! Wir haben uns dein Profil genau angeschaut. Diesmal hat es nicht ganz gereicht, andere waren einfach noch ein Stück näher an der Rolle dran.

    Wir wachsen weiter, also schau gern mal wieder auf unserer Jobseite vorbei. Wir drücken dir die Daumen für deine Suche!

    Dein People-Team
- kind: interview
  from: "Centre hospitalier de Montferrac <recrutement@ch-montferrac.example.org>"
  subject: "Convocation - poste d'adjoint administratif"
  text: |
    Monsieur,

    Comme suite à votre candidature, vous êtes prié de vous présenter devant la commission de sélection le jeudi 5 juin à 14 h 15, bâtiment Laennec, 2e étage.

    L'audition, d'une durée de vingt minutes, sera précédée d'une épreuve de bureautique. Vous voudrez bien vous munir d'une pièce d'identité et du présent message.

    Toute absence non signalée vaudra désistement.

    Le bureau du recrutement
- kind: rejection
  from: "Helena Marsh-Okoro <helena@tidewell-trust.example.org>"
  subject: "Programme Manager interview"
  text: |
    Dear Fionnuala,

    Thank you for coming in on Tuesday. The panel thought your presentation was excellent, and your answer on safeguarding was the best we heard all day.

    It was a very close decision, but we have offered the role to someone who has run a grants budget of this size before, and she has now accepted.

    I know how much preparation goes into a day like that. I'd be glad to give you feedback over the phone if that would help.

    Warm wishes,
    Helena

    Director of Programmes, Tidewell Trust
- kind: other
  from: "Le Fil Emploi <lettre@filemploi.example.org>"
  subject: "« Votre candidature n'a pas été retenue » : et maintenant ?"
  text: |
    Bonjour,

    Au sommaire cette semaine :

    - Cinq façons de rebondir après un refus
    - Entretien d'embauche : que répondre sur ses prétentions salariales ?
    - Les métiers qui recrutent en Occitanie
    - Webinaire gratuit jeudi à 12h30 : refaire son CV après 45 ans

    Bonne lecture,
    La rédaction

    Voir dans le navigateur | Se désabonner
- kind: confirmation
  from: "Klinikverbund Oberlahn <bewerbermanagement@kv-oberlahn.example.org>"
  subject: "Eingangsbestätigung – Pflegefachkraft Intensiv"
  text: |
    Guten Tag Agnieszka Wolters,

    schön, dass Sie Teil unseres Teams werden möchten. Wir haben Ihre Bewerbung an die Pflegedirektion weitergeleitet.

    Wie geht es weiter? Die Sichtung dauert in der Regel zwei Wochen. Kommen Sie in die engere Wahl, laden wir Sie zu einem persönlichen Gespräch und zu einer Hospitation ein.

    Freundliche Grüße
    Ihr Bewerbermanagement

    Klinikverbund Oberlahn gGmbH – Akademisches Lehrkrankenhaus
- kind: interview
  from: "Stratherne Engineering <assessments@stratherne.example.org>"
  subject: "Graduate Scheme 2026: your application"
  text: |
    Dear Imogen,

    We had more than 2,400 applications this year and have had to turn down many very able people. I am pleased to say that you are not one of them, and we would like you to join us at our assessment centre in Derby on 20 November, 08:45 to 16:00.

    The day includes a group exercise, a written case and a technical conversation with two of our engineers. Lunch is provided and we reimburse standard rail fares.

    Please reserve your place in the portal by 7 November.

    Early Careers Team
- kind: rejection
  from: "Agnès Thouvenot <a.thouvenot@editions-marelle-bleue.example.org>"
  subject: "Re: Candidature spontanée"
  text: |
    Chère Madame,

    Votre lettre m'a fait grand plaisir, il est rare que l'on connaisse aussi bien notre catalogue. Nous ne sommes hélas que quatre, et aucune embauche n'est envisagée, ni cette année ni la suivante.

    J'espère que vous trouverez une maison qui saura vous faire une place.

    Bien à vous,
    Agnès Thouvenot
- kind: interview
  from: "Miriam Oppelt <miriam.oppelt@datenwerft.example.org>"
  subject: "Einladung: Zweitgespräch T. Nguyen / Datenwerft – Mo. 14.04., 13:00–14:00"
  text: |
    Miriam Oppelt hat Sie zu einer Besprechung eingeladen.

    Wann: Montag, 14. April, 13:00–14:00 (MESZ)
    Wo: https://video.datenwerft.example.org/r/551-902
    Teilnehmende: Thanh Nguyen, Miriam Oppelt (HR), Sören Baack (Leitung Plattform)

    Hallo Herr Nguyen, wie besprochen hier der Link für die zweite Runde zur DevOps-Stelle. Vorbereiten müssen Sie nichts.

    Zusagen | Mit Vorbehalt | Absagen
- kind: confirmation
  from: "Postulo <candidatures@postulo.example.org>"
  subject: "Candidature envoyée à Maison Ferrandel"
  text: |
    C'est parti, Lucie !

    Votre candidature pour le poste d'Assistante commerciale export a été transmise à Maison Ferrandel.

    Pièces jointes : CV_Lucie_Arnoult.pdf, lettre.pdf

    Le recruteur répond généralement sous 12 jours. En attendant, retrouvez dans votre espace nos conseils pour réussir vos entretiens.

    L'équipe Postulo
    Gérer mes notifications
- kind: other
  from: "Journal of Coastal Systems <editorial@jcs-journal.example.org>"
  subject: "Decision on your submission JCS-25-0412"
  text: |
    Dear Dr Varghese,

    Thank you for submitting your manuscript "Sediment transport in managed estuaries". After careful consideration, we regret to inform you that we are unable to accept it for publication. The comments of both reviewers are attached.

    We wish you success in placing the work elsewhere.

    Sincerely,
    Prof. Alan Trewhitt
    Handling Editor
- kind: rejection
  from: "Reto Amstalden <reto.amstalden@brunegg-praezision.example.org>"
  subject: "Ihre Bewerbung als Polymechaniker"
  text: |
    Grüezi Herr Da Costa

    Besten Dank für Ihr Dossier. Aufgrund der Auftragslage hat die Geschäftsleitung letzte Woche einen Einstellungsstopp beschlossen. Die ausgeschriebene Stelle wird somit gar nicht besetzt, und wir schliessen alle Bewerbungen ab.

    Wir bitten um Verständnis und wünschen Ihnen gutes Gelingen.

    Freundliche Grüsse
    Reto Amstalden
    Leiter HR
- kind: confirmation
  from: "Joanne Tillery <jtillery@marrowgate.example.org>"
  subject: "RE: Following up on my application"
  text: |
    Hi Marcus,

    No bother at all, and no, you haven't been rejected. The hiring manager has been out and hasn't got through the applications yet. Yours is with her along with the rest, and I hope to have news by the end of next week.

    Thanks for bearing with us,
    Joanne

    > Hi Joanne, I applied for the Payroll Specialist job three weeks ago
    > and wondered whether the position has been filled.
- kind: interview
  from: "Nadia Belkhiri <nadia.belkhiri@hexalune.example.org>"
  subject: "Votre candidature chez Hexalune"
  text: |
    Bonjour Monsieur Royer,

    Le poste de chef de projet à Lyon auquel vous avez postulé a malheureusement été pourvu en interne. En revanche, nous ouvrons le même à Grenoble, et la directrice de l'agence, à qui j'ai montré votre CV, aimerait s'entretenir avec vous.

    Je vous propose une visio lundi à 17h ou mercredi à 9h. Quel créneau vous irait ?

    Cordialement,
    Nadia Belkhiri
    Talent Acquisition
- kind: rejection
  from: "Pinecrest Market Hiring <hiring@pinecrestmarket.example.org>"
  subject: "Your application for Shift Supervisor - Store 214"
  text: |
    Hello Destiny,

    We appreciate the time you took to apply. This position requires weekend availability, and based on your answers to our screening questions we won't be inviting you to interview.

    You're welcome to reapply if your circumstances change.

    Thank you,
    Pinecrest Market
- kind: interview
  from: "Elektro Wiesehahn <info@elektro-wiesehahn.example.org>"
  subject: "Re: Bewerbung Geselle"
  text: |
    Moin Herr Janßen,

    kommen Sie doch Freitag so gegen halb drei mal in der Werkstatt vorbei, dann schnacken wir über alles. Gesellenbrief bitte mitbringen.

    Gruß
    U. Wiesehahn
- kind: confirmation
  from: "Banque Ardelis Recrutement <noreply@rh.ardelis.example.org>"
  subject: "Votre candidature réf. CCP-0892"
  text: |
    Madame, Monsieur,

    Votre candidature au poste de Conseiller clientèle particuliers est enregistrée et va être examinée dans les meilleurs délais.

    Sans nouvelles de notre part dans un délai de quatre semaines, vous pourrez considérer qu'elle n'a pas été retenue.

    Nous vous remercions de l'intérêt porté à notre établissement.

    Le service Recrutement et Mobilité

    Ce message est généré automatiquement, merci de ne pas y répondre.
- kind: other
  from: "Rheinau Direktbank <service@rheinau-direkt.example.org>"
  subject: "Ihre Unterlagen sind bei uns eingegangen"
  text: |
    Sehr geehrter Herr Kowalczyk,

    vielen Dank für Ihr Vertrauen. Wir haben Ihren Kreditantrag sowie Ihren Arbeitsvertrag und die Gehaltsnachweise erhalten und prüfen diese nun sorgfältig. Bitte haben Sie drei bis fünf Werktage Geduld.

    Ihre Vorgangsnummer: RK-771 204

    Mit freundlichen Grüßen
    Ihre Rheinau Direktbank
- kind: rejection
  from: "Étienne Dallaire-Roy <edallaire@boreanord.example.org>"
  subject: "Suivi de votre mise en candidature"
  text: |
    Bonjour Madame Toussaint,

    Nous tenons à vous remercier de votre participation à l'entrevue du 11 septembre pour le poste de technicienne en laboratoire.

    Le comité a rencontré plusieurs personnes de grande qualité et son choix s'est porté sur l'une d'entre elles, déjà familière avec nos procédés. Nous vous souhaitons bon succès dans vos démarches.

    Salutations,
    Étienne Dallaire-Roy
    Conseiller en ressources humaines, Boréanord inc.
- kind: interview
  from: "Vantor Labs via Codeproof <invites@codeproof.example.org>"
  subject: "Vantor Labs: Frontend exercise"
  text: |
    Hi Ngozi,

    Thanks for applying to Vantor Labs. As the next stage, the team has asked you to complete a coding assessment.

    Time limit: 90 minutes
    Link expires: in 5 days
    Begin: https://codeproof.example.org/t/a81f3

    Find somewhere quiet before you start, as the timer can't be paused. You may use documentation.

    Good luck!
- kind: confirmation
  from: "Gisela Hartlaub <hartlaub@steuerkanzlei-orff.example.org>"
  subject: "Ihre Bewerbung vom 2. September"
  text: |
    Sehr geehrter Herr Demirtas,

    Ihre Bewerbung liegt uns vor, besten Dank. Leider ließ sich die Datei mit dem Prüfungszeugnis nicht öffnen. Würden Sie sie bitte noch einmal als PDF senden? Anschreiben und Lebenslauf habe ich Herrn Orff bereits zur Durchsicht gegeben.

    Mit freundlichen Grüßen
    Gisela Hartlaub
    Sekretariat
- kind: rejection
  from: "Ausbildung Vehlow Logistik <ausbildung@vehlow.example.org>"
  subject: "Dein Ergebnis im Online-Test"
  text: |
    Hallo Emily,

    danke, dass du dir die Zeit für unseren Einstellungstest genommen hast. Für eine Einladung zum Auswahltag waren 65 Punkte nötig, du hast 54 erreicht. Damit endet das Bewerbungsverfahren für dich an dieser Stelle.

    Lass den Kopf nicht hängen: Für den Ausbildungsstart im nächsten Jahr kannst du es gern wieder versuchen.

    Viele Grüße
    Dein Ausbildungsteam
- kind: interview
  from: "Camille Estrabaud <camille@nuvelo.example.org>"
  subject: "On s'appelle ?"
  text: |
    Hello Antoine,

    Merci pour ta candidature, ton parcours côté produit nous parle beaucoup ! Je te propose 20 minutes au téléphone pour faire connaissance et t'en dire plus sur l'équipe.

    Mon agenda est ici, prends ce qui t'arrange : https://agenda.nuvelo.example.org/camille

    À très vite,
    Camille
- kind: other
  from: "Rhys Calloway <rhys.calloway@post.example.org>"
  subject: "how did the interview go??"
  text: |
    Been thinking about you all morning. Did they ask the dreaded five-year question? Whatever happens, it's their loss if they go with another candidate.

    Are you free Thursday at 7? Curry's on me. Also I still have your drill.

    R
- kind: rejection
  from: "Cabinet Aubertin Lacaze <consultants@aubertin-lacaze.example.org>"
  subject: "Mission DAF - région nantaise"
  text: |
    Cher Monsieur,

    Comme promis, je reviens vers vous après la présentation des dossiers à notre client. Celui-ci a souhaité limiter les entretiens à trois candidats issus de l'agroalimentaire, et vous ne figurez donc pas sur la liste finale.

    Cela n'enlève rien à la solidité de votre parcours, et je penserai à vous pour d'autres missions.

    Sincères salutations,
    Geoffroy Lacaze
    Associé
- kind: confirmation
  from: "Jobharbour <apply@jobharbour.example.org>"
  subject: "Sent: Warehouse Team Leader"
  text: |
    Your application was sent to Denholm Cold Storage.

    Warehouse Team Leader
    Doncaster | Full-time
    Applied on 4 August with CV_Patryk_2025.pdf

    The employer will get in touch directly if they want to take things further.

    Similar jobs: Night Shift Manager, Goods-In Supervisor

    Privacy | Email settings
- kind: interview
  from: "Svenja Lüdeking <s.luedeking@calenberg-medien.example.org>"
  subject: "Absage des Termins am Donnerstag"
  text: |
    Liebe Frau Ferreira,

    zu meinem Bedauern muss ich unser Gespräch am Donnerstag absagen, unser Chefredakteur ist erkrankt. An unserem Interesse ändert das natürlich nichts.

    Könnten Sie stattdessen am 27. um 11 Uhr in den Verlag kommen? Zur Not ginge es auch per Video.

    Entschuldigen Sie bitte die Umstände.
    Svenja Lüdeking
- kind: rejection
  from: "Anika Sorvino <anika@meridew.example.org>"
  subject: "Next steps"
  text: |
    Hi Jonah,

    Thank you for walking us through your system design on Friday. Everyone enjoyed meeting you.

    We debriefed this morning. The role really calls for someone already operating at staff level, and we didn't see quite enough of that to make an offer, so this is where the process ends. I've taken Wednesday's placeholder with our CTO off the calendar.

    I'd genuinely love to talk again in a year or two.

    Anika
- kind: confirmation
  from: "Solène Guibourg <s.guibourg@fondation-clairval.example.org>"
  subject: "Point sur votre candidature"
  text: |
    Bonjour Madame Ndiaye,

    Nous ne sommes malheureusement pas encore en mesure de vous donner une réponse : la date limite de dépôt a été repoussée au 30 mai, et les dossiers seront tous lus à ce moment-là.

    Le vôtre reste bien à l'étude, il est inutile de nous le renvoyer. Merci de votre patience.

    Bien cordialement,
    Solène Guibourg
- kind: interview
  from: "Moira Denning <office@st-aldrics-school.example.org>"
  subject: "Teacher of Mathematics"
  text: |
    Dear Ms Rahimi,

    Following shortlisting, the Headteacher would be delighted to see you in school on Tuesday 13 May. Please report to reception at 8.15.

    You will be asked to teach a 40-minute lesson on ratio to a mixed-ability Year 8 class, followed by a tour and a meeting with the panel. Please bring photo ID and your original certificates.

    If you have accepted a post elsewhere and wish to withdraw, kindly let me know.

    Yours sincerely,
    Moira Denning
    PA to the Headteacher
- kind: other
  from: "Votre conseillère <agence.nord@service-emploi.example.org>"
  subject: "Convocation à un entretien de suivi"
  text: |
    Bonjour Monsieur Lacroze,

    Dans le cadre de votre inscription comme demandeur d'emploi, je vous recevrai le 9 octobre à 9h40 à l'agence pour faire le point sur vos recherches et sur vos droits à la formation.

    Merci d'apporter la liste de vos candidatures récentes. Ce rendez-vous est obligatoire ; une absence injustifiée peut entraîner la suspension de votre allocation.

    Mme Vidalenc, votre conseillère
- kind: rejection
  from: "Hotel Seeblick Arnau <direktion@seeblick-arnau.example.org>"
  subject: "AW: Rezeption Sommersaison"
  text: |
    Hallo Frau Petrovic,

    danke für Ihre Zeilen. Sie sind ein paar Tage zu spät dran, unsere Mannschaft für den Sommer ist schon komplett.

    Schöne Grüße vom See
    Martin Gschwandt
- kind: confirmation
  from: "Ferrotal Group Recruiting <system@careers.ferrotal.example.org>"
  subject: "Vielen Dank für Ihr Interesse / Thank you for your interest"
  text: |
    Guten Tag Ravi Menon,

    Ihre Online-Bewerbung für die Position Qualitätsingenieur (m/w/d) wurde erfolgreich übermittelt. Den Bearbeitungsstand können Sie jederzeit im Bewerberportal einsehen.

    Hinweis zum Datenschutz: Im Falle einer Absage werden Ihre Daten nach 180 Tagen gelöscht.

    Ferrotal Recruiting Services

    -----

    Your online application has been submitted. You can check its progress in our applicant portal at any time.
- kind: interview
  from: "Laurent Wauthelet <l.wauthelet@mosatec.example.org>"
  subject: "RE: RE: Technicien de maintenance"
  text: |
    Parfait, c'est noté pour jeudi 8h30. Présentez-vous au poste de garde avec votre carte d'identité, je viendrai vous chercher. Nous ferons le tour de l'atelier avant de discuter du poste avec le chef d'équipe.

    Bien à vous,
    Laurent Wauthelet

    > Bonjour Monsieur, mardi je ne suis malheureusement pas libre,
    > mais jeudi matin me conviendrait très bien.
- kind: rejection
  from: "HR Services <hr@university-of-kelderby.example.org>"
  subject: "Research Fellow in Hydrology (ENV-1093)"
  text: |
    Dear Dr Castellanos,

    Thank you for your application for the above position. The panel has now met, and I am sorry to tell you that you have not been shortlisted on this occasion.

    Due to the number of applicants we are unable to offer individual feedback at this stage.

    Yours sincerely,
    HR Services
    University of Kelderby

    This email and any attachments are confidential. If you have received it in error, please notify the sender and delete it.
- kind: confirmation
  from: "Careers <careers@ashby-lorne.example.org>"
  subject: "Automatic reply: Paralegal application - H. Whitlam"
  text: |
    Thank you for contacting the recruitment team at Ashby Lorne LLP. If you have sent us an application, please take this message as confirmation that it has arrived. We review CVs weekly and will respond in due course.

    We do not accept unsolicited CVs from agencies.
- kind: interview
  from: "Polarwind Energie Recruiting <recruiting@polarwind.example.org>"
  subject: "Traineeprogramm: Es geht weiter"
  text: |
    Guten Tag Herr Osei,

    Sie haben die Vorauswahl gemeistert, herzlichen Glückwunsch! Als Nächstes erwartet Sie unser Assessment-Center in Bremen mit Fallstudie, Gruppenübung und Einzelinterview.

    Bitte buchen Sie innerhalb von fünf Tagen einen der beiden Termine (3. oder 10. Juli) unter https://karriere.polarwind.example.org/termine. Ein Hotelzimmer für den Vorabend reservieren wir gern.

    Wir freuen uns auf Sie!
    Ihr Team Nachwuchsprogramme
- kind: rejection
  from: "Équipe RH Sportavia <rh@sportavia.example.org>"
  subject: "Des nouvelles de ta candidature !"
  text: |
    Bonjour Manon,

    Un grand merci d'avoir pensé à Sportavia pour ton alternance ! Nous avons pris beaucoup de plaisir à découvrir ton CV et ta vidéo.

    Nous avons toutefois choisi d'avancer avec des profils dont le rythme école/entreprise colle mieux à celui du magasin.

    Nous te souhaitons de trouver très vite ton futur terrain de jeu.

    Sportivement,
    L'équipe RH
- kind: other
  from: "Merzhoff Karriereportal <noreply@portal.merzhoff.example.org>"
  subject: "Ihr Zugang zum Bewerberportal"
  text: |
    Guten Tag,

    Sie haben ein neues Passwort für unser Karriereportal angefordert. Über diesen Link können Sie es innerhalb von 60 Minuten festlegen:

    https://portal.merzhoff.example.org/passwort/f93b

    Falls die Anfrage nicht von Ihnen stammt, ignorieren Sie diese Nachricht bitte.

    Merzhoff Bahntechnik GmbH
- kind: confirmation
  from: "Intérim Cap Ouest <agence.vannes@capouest-interim.example.org>"
  subject: "Votre réponse à notre annonce Cariste CACES 3"
  text: |
    Bonjour M. Morvannec,

    Votre CV nous est bien parvenu. Nos chargées de recrutement traitent les réponses par ordre d'arrivée et reviendront vers vous d'ici une dizaine de jours.

    Inutile de vous déplacer en agence à ce stade : un rendez-vous vous sera proposé uniquement si votre profil est présélectionné.

    L'agence de Vannes
- kind: interview
  from: "Bea Lindo <bea@copperkettle-cafe.example.org>"
  subject: "Saturday?"
  text: |
    Hi Ellie,

    Thanks for dropping your CV in. Fancy doing a trial shift this Saturday, 9 till 12? It's paid. Wear something dark and closed shoes, and ask for me or Jo at the counter.

    Let me know either way,
    Bea
- kind: rejection
  from: "Carola Imhoff <c.imhoff@sanaviva-pharma.example.org>"
  subject: "Ihre Bewerbung – Einladung in unseren Talentpool"
  text: |
    Sehr geehrte Frau Lindemeier,

    Ihr Werdegang hat uns beeindruckt. Die Position im Bereich Regulatory Affairs haben wir inzwischen allerdings anderweitig vergeben.

    Gern möchten wir mit Ihnen in Verbindung bleiben und laden Sie ein, unserem Talentpool beizutreten. Wenn Sie einverstanden sind, genügt eine kurze Antwort; andernfalls löschen wir Ihre Unterlagen fristgerecht.

    Mit besten Grüßen
    Carola Imhoff
    HR Business Partner
- kind: confirmation
  from: "Landratsamt Mühlengau <personalamt@lra-muehlengau.example.org>"
  subject: "Bewerbung Sachbearbeitung Wohngeld, Az. 11-0304"
  text: |
    Sehr geehrte Frau Eberlein,

    hiermit bestätigen wir den Erhalt Ihres Schreibens vom 8. Januar.

    Die Bewerbungsfrist läuft noch bis zum 31. Januar. Die Vorstellungsgespräche finden voraussichtlich in der 8. Kalenderwoche statt. Ob Sie hierfür vorgesehen sind, teilen wir Ihnen nach Auswertung aller Bewerbungen gesondert mit. Von Rückfragen bitten wir bis dahin abzusehen.

    Mit freundlichen Grüßen
    Roswitha Kemmeter
    Personalamt
- kind: rejection
  from: "Sophie Rochat-Vuille <s.rochat@horlogerie-valmont.example.org>"
  subject: "Votre postulation"
  text: |
    Monsieur,

    Votre offre de services pour la fonction de régleur CNC a retenu toute notre attention.

    Bien que vos compétences soient indéniables, elles ne correspondent pas entièrement au cahier des charges, et nous vous laissons dès lors libre de tout engagement à notre égard.

    En vous souhaitant plein succès dans la suite de vos recherches, nous vous adressons, Monsieur, nos meilleures salutations.

    Sophie Rochat-Vuille
    Ressources humaines
- kind: other
  from: "Northlight Research <panel@northlight-research.example.org>"
  subject: "Invitation to a 45-minute interview"
  text: |
    Hi Graham,

    We're speaking to people who switched broadband provider in the past year, and as a member of our consumer panel you look like a great fit.

    We'd like to invite you to a video interview next week. You'll get a £40 voucher as a thank-you.

    Choose a slot: https://northlight-research.example.org/book/bb12

    Thanks,
    Tess at Northlight
    Leave the panel
- kind: interview
  from: "Aurélien Poncelin <a.poncelin@cartonnerie-dumesle.example.org>"
  subject: "Annulation du rendez-vous sur site"
  text: |
    Bonjour Madame Ferrandi,

    En raison de la grève des trains annoncée mardi, je préfère annuler votre déplacement à Reims. Nous maintenons bien entendu l'échange pour le poste de responsable QSE, à la même heure, mais à distance :

    https://visio.cartonnerie-dumesle.example.org/qse-14h

    Pouvez-vous me confirmer que cela vous convient ?

    Cordialement,
    Aurélien Poncelin
    Directeur d'usine
- kind: confirmation
  from: "Solvane Talent <no-reply@talent.solvane.example.org>"
  subject: "An update on your application"
  text: |
    Hi Keisha,

    We know waiting is the worst part, so here's a quick note to say that we're still working through applications for Product Designer, including yours. No decisions have been made.

    The response has been much bigger than we expected and we want to give each portfolio proper time. Expect to hear from us in about two weeks.

    Solvane Talent
- kind: rejection
  from: "Dominic Farrant <dominic@farrant-search.example.org>"
  subject: "Feedback from Orlebar"
  text: |
    Morning Sunita,

    Finally heard back. Not the news we wanted: they've promoted their deputy into the FC job and are standing all the external people down. Frustrating, as they liked your CV a lot.

    I'll shout if anything similar crosses my desk.

    Dom

    Dominic Farrant | Senior Consultant | Farrant Search
- kind: interview
  from: "Nele Brinkhus <nele@gruenzeug-box.example.org>"
  subject: "Deine Bewerbung im Kundensupport"
  text: |
    Hallo Samir,

    deine Bewerbung ist gut bei uns angekommen, vielen Dank dafür! Ich hätte noch ein paar Fragen zu dir und deinen Wunscharbeitszeiten und würde dich dazu am liebsten kurz anrufen. Wann erwische ich dich morgen oder übermorgen für eine Viertelstunde?

    Viele Grüße
    Nele
    People & Culture
- kind: confirmation
  from: "Alvéa Systèmes <talent@alvea.example.org>"
  subject: "Merci Mehdi !"
  text: |
    Bonjour Mehdi,

    Ta candidature de Développeur Java est entre de bonnes mains : Pauline, notre recruteuse, la lira dans les prochains jours.

    Pour information, chez nous un recrutement comprend un appel de découverte, un test technique puis une rencontre avec le manager. Nous te dirons sous quinze jours si nous démarrons ce parcours ensemble. Dans tous les cas, tu auras une réponse.

    La team Alvéa
- kind: other
  from: "Institut Formavenir <admissions@formavenir.example.org>"
  subject: "Les candidatures sont ouvertes pour la rentrée de janvier"
  text: |
    Bonjour Élodie,

    Envie de changer de métier ? Devenez gestionnaire de paie en huit mois avec notre formation à distance, finançable jusqu'à 100 %.

    87 % de nos diplômés décrochent un poste dans les six mois. Réservez dès maintenant un entretien gratuit avec un conseiller : https://formavenir.example.org/rdv

    Attention, il ne reste que 12 places !

    Vous recevez ce message car vous avez téléchargé notre brochure. Désinscription
- kind: rejection
  from: "Dr. Henning Walkenhorst <walkenhorst@wbp-recht.example.org>"
  subject: "Ihr Schreiben vom 19. März"
  text: |
    Sehr geehrte Frau Kollegin,

    Ihre Bewerbung haben wir im Kreis der Partner mit Interesse gelesen. Da wir das Familienrecht auf absehbare Zeit nicht ausbauen werden, sehen wir keine Möglichkeit für eine Zusammenarbeit. Ihre Mappe geht Ihnen zu unserer Entlastung per Post wieder zu.

    Mit freundlichen kollegialen Grüßen
    Dr. Walkenhorst
    Rechtsanwalt und Notar
- kind: interview
  from: "Candidate Experience <coordination@brightmere.example.org>"
  subject: "Confirmation: Thursday, October 16"
  text: |
    Hi Tobias,

    You're all set for your virtual onsite for the Solutions Architect role. All times are Eastern.

    10:00-10:45  Rina Kapadia, Hiring Manager
    11:00-12:00  Luis Obregon, Technical deep dive
    12:30-13:00  Faith Ndlovu, Values

    Join here: https://video.brightmere.example.org/j/40218

    Please sign the attached NDA beforehand. Need to cancel or reschedule? Just reply to this email.

    Carly
    Recruiting Coordinator
- kind: confirmation
  from: "Frischhof Märkte <jobs@frischhof.example.org>"
  subject: "Das ging schnell!"
  text: |
    Hallo Kevin,

    deine Kurzbewerbung als Aushilfe (Kasse) für die Filiale Gera-Lusan ist da. Die Marktleitung schaut sie sich an und meldet sich in den nächsten Tagen.

    Vielleicht lernen wir uns ja schon bald kennen!

    Dein Frischhof-Team
- kind: rejection
  from: "Garage Peyrolle <contact@garage-peyrolle.example.org>"
  subject: "Re: poste mécanicien"
  text: |
    Bonjour Dylan,

    Merci d'être venu pour la journée d'essai. J'en ai parlé avec le chef d'atelier et ça ne va pas le faire, on a besoin de quelqu'un de plus à l'aise sur le diagnostic électronique. La journée vous sera payée comme prévu.

    Bon courage pour la suite,
    Michel Peyrolle
- kind: other
  from: "Ilka Brandhorst <i.brandhorst@weserplan.example.org>"
  subject: "Dein Arbeitszeugnis"
  text: |
    Hallo Matthias,

    anbei endlich dein Zeugnis, das unterschriebene Original ist in der Post. Tut mir leid, dass es nach deinem Austritt so lange gedauert hat. Denkst du noch an die Chipkarte für die Tiefgarage?

    Viel Erfolg bei deinen Bewerbungen und alles Gute für die berufliche Zukunft! Als Referenz darfst du mich jederzeit nennen.

    Ilka
    Personalabteilung Weserplan
- kind: interview
  from: "Résidence Les Glycines <direction@glycines-residence.example.org>"
  subject: "Poste d'aide-soignante de nuit"
  text: |
    Madame,

    J'ai essayé de vous joindre ce matin, sans succès. Notre infirmière coordinatrice et moi aimerions vous recevoir cette semaine au sujet de votre candidature. Pourriez-vous rappeler l'accueil afin de fixer un horaire ?

    Pensez à apporter votre diplôme.

    Cordialement,
    Françoise Amblardier
    Directrice
- kind: confirmation
  from: "Ian Trevanion <ian@trevanion-landscapes.example.org>"
  subject: "Re: Garden designer vacancy"
  text: |
    Thanks Rosa, got it, and the drawings came through fine. The ad runs until the 15th and I'll sit down with them all that weekend, so you'll hear from me some time after that.

    Ian
- kind: rejection
  from: "Aerolith Careers <notifications@recruit.aerolith.example.org>"
  subject: "Your application to Aerolith"
  text: |
    Dear Mr Haddadi,

    We have received your application for Supply Chain Planner and thank you for considering Aerolith.

    Since you applied, our business priorities have shifted and this requisition has been withdrawn. All associated applications have been closed, and they will not carry over to future postings.

    We encourage you to explore our other opportunities.

    Kind regards,
    Aerolith Talent Acquisition
- kind: interview
  from: "Auremont Bank <talent@auremont.example.org>"
  subject: "Ihre Bewerbung als Firmenkundenberaterin – nächster Schritt"
  text: |
    Sehr geehrte Frau Stankovic,

    Ihre Unterlagen haben uns neugierig gemacht. Wir bitten Sie nun zu einem zeitversetzten Videointerview: Sie erhalten fünf Fragen und zeichnen Ihre Antworten auf, wann es Ihnen passt. Das dauert etwa 20 Minuten.

    Ihr persönlicher Zugang ist bis zum 21. November gültig:
    https://interview.auremont.example.org/k/20c7

    Sollten Sie kein Interesse mehr an der Stelle haben, können Sie Ihre Bewerbung im Portal zurückziehen.

    Freundliche Grüße
    Talent Acquisition
- kind: other
  from: "Transports Rivoal <service.client@rivoal-colis.example.org>"
  subject: "Nous avons bien reçu votre demande"
  text: |
    Bonjour Madame Quéméré,

    Nous accusons réception de votre réclamation concernant le colis 6R-448120. Votre dossier est en cours d'étude et un conseiller reviendra vers vous sous cinq jours ouvrés.

    Nous vous remercions de votre patience.

    Le service client

    Rivoal recrute ! Découvrez nos offres sur rivoal-colis.example.org/carrieres
- kind: confirmation
  from: "Thibault Ansquer <t.ansquer@atelier-quadrant.example.org>"
  subject: "Re: Relance - candidature architecte"
  text: |
    Bonjour Léa,

    Désolé pour ce silence, nous sortons d'un rendu de concours. Votre book n'a pas été écarté, rassurez-vous : il est sur le bureau des associés avec les autres, et rien n'est décidé. J'en saurai davantage après les vacances de la Toussaint.

    Bonne journée,
    Thibault
- kind: rejection
  from: "Recrutement Métropole du Val d'Ourse <recrutement@valdourse.example.org>"
  subject: "Jury du 12 juin - Chargé de mission mobilités"
  text: |
    Madame,

    Vous avez été reçue en entretien le 12 juin dernier et je vous remercie de votre disponibilité.

    À l'issue de ses délibérations, le jury a classé votre candidature en troisième position. Le candidat classé premier ayant accepté le poste, la procédure est désormais close.

    Je forme le vœu que vos démarches aboutissent rapidement et vous prie de croire, Madame, à l'assurance de ma considération.

    Le directeur des ressources humaines,
    Alain Mérigaud
- kind: interview
  from: "Priscilla Oyelaran <p.oyelaran@kestrow.example.org>"
  subject: "Your application - Office Manager"
  text: |
    Dear Mrs Halloran,

    When we wrote last week, our shortlist was full. One of those candidates has since withdrawn, and yours was the next name on our list.

    If you're still looking, would you be able to come and meet our managing partner this Friday at 3pm? Allow about an hour. There is visitor parking behind the building.

    Best regards,
    Priscilla Oyelaran
    Kestrow Surveyors
- kind: confirmation
  from: "Tobias Ehrenfeld <t.ehrenfeld@kontor-nord-personal.example.org>"
  subject: "Stand Ihrer Bewerbung – Bilanzbuchhalterin"
  text: |
    Guten Morgen Frau Sievertsen,

    kurzes Update von mir: Ihr Profil liegt seit gestern beim kaufmännischen Leiter unseres Mandanten. Eine Zu- oder Absage gibt es noch nicht, er möchte erst alle Vorschläge in Ruhe lesen. Sobald ich etwas höre, gebe ich Ihnen Bescheid.

    Beste Grüße aus Hamburg
    Tobias Ehrenfeld
- kind: other
  from: "Tallis Software Careers <community@careers.tallis.example.org>"
  subject: "Life at Tallis: spring edition"
  text: |
    Hi there,

    Thanks for subscribing to our careers newsletter. This season we opened an office in Porto, welcomed 22 interns and published a guide to what our interviews are really like.

    Now hiring: Site Reliability Engineer, Account Executive (DACH), Technical Writer.

    See something you like? We'd love to receive your application.

    The Tallis Talent Team
    Update preferences | Unsubscribe
- kind: rejection
  from: "Wrenfield Studio <hello@wrenfield.example.org>"
  subject: "Junior Animator"
  text: |
    Hi Mateo,

    We watched your reel twice, and the fox sequence made the whole room laugh. We only had one seat, though, and it's gone to somebody with more rigging experience.

    Please keep making things, and do try us again the next time we advertise.

    Lou and Anders
- kind: interview
  from: "Stiftung Lebensbogen <personal@lebensbogen.example.org>"
  subject: "Terminbestätigung"
  text: |
    Sehr geehrter Herr Abubakar,

    vielen Dank für Ihre schnelle Rückmeldung. Hiermit bestätigen wir Ihr Bewerbungsgespräch für die Stelle als Heilerziehungspfleger am Montag, den 8. Dezember, um 10 Uhr im Haus Birkenweg. Neben der Wohnbereichsleitung nimmt ein Mitglied der Mitarbeitervertretung teil.

    Falls Sie verhindert sind, sagen Sie bitte rechtzeitig ab.

    Mit freundlichen Grüßen
    Doris Quandel
- kind: confirmation
  from: "Hôtels Belrive <carrieres@belrive.example.org>"
  subject: "Votre candidature : Réceptionniste tournant (H/F)"
  text: |
    Bonjour Monsieur Okemba,

    Nous sommes ravis que vous souhaitiez rejoindre nos équipes. Votre dossier porte le numéro 55 210 et se trouve actuellement à l'étape « Examen par le recruteur ».

    Vous serez averti par e-mail de tout changement. Vous pouvez à tout moment compléter ou retirer votre candidature depuis votre espace personnel.

    Chaleureusement,
    Talents & Culture, Hôtels Belrive
- kind: confirmation
  from: "State Transit Authority Jobs <noreply@jobs.transit-authority.example.org>"
  subject: "Notice regarding Budget Analyst II, posting 25-0661"
  text: |
    Dear Terrence Boykin:

    Your application was received before the closing date and has been forwarded to the hiring department for review.

    This notice is not an offer of employment or an invitation to interview. Applicants who are not selected will be notified once the recruitment is complete. No action is required from you at this time.

    Office of Human Resources
