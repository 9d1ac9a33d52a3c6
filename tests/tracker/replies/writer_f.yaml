# Invented and model-labelled, all by one writer.
- kind: rejection
  from: "Gesine Wallbrecht <g.wallbrecht@torvald-pumpen.example.org>"
  subject: "Ihre Bewerbung als Konstrukteur (m/w/d)"
  text: |
    Sehr geehrter Herr Okonek,

    haben Sie vielen Dank für Ihre Unterlagen und für Ihre Geduld in den letzten Wochen. Uns haben ungewöhnlich viele gute Zuschriften erreicht, sodass am Ende Kleinigkeiten den Ausschlag gaben. Die Wahl ist auf einen Mitbewerber gefallen, der bereits mit Kreiselpumpen gearbeitet hat.

    Bitte sehen Sie darin keine Bewertung Ihrer Person. Für das neue Jahr wünschen wir Ihnen alles Gute.

    Mit freundlichen Grüßen
    i. A. Gesine Wallbrecht
    Torvald Pumpenbau GmbH, Personalwesen
- kind: confirmation
  from: "Larkmere Analytics <no-reply@larkmere.example.org>"
  subject: "Thanks, Priya!"
  text: |
    Hi Priya,

    Your application for Data Engineer, Platform has landed safely. A real person reads every one, which is why it can take us up to three weeks. If your background lines up with what the team needs, we'll invite you to a 30-minute call.

    In the meantime, our engineering blog is a decent way to find out what we argue about: https://larkmere.example.org/blog

    The Larkmere Talent Team

    This mailbox is not monitored.
- kind: interview
  from: "Maëlle Kervadou <m.kervadou@brisemer.example.org>"
  subject: "Votre candidature - gestionnaire de paie"
  text: |
    Bonjour Madame Tessandier,

    Nous avons bien reçu votre CV et votre expérience en multi-conventions nous intéresse. Seriez-vous libre jeudi 7 janvier à 10 h pour en parler dans nos bureaux de Lorient ? Vous verrez notre responsable comptable puis moi-même, comptez une bonne heure.

    L'interphone est en panne, faites-nous signe à la fenêtre de l'accueil.

    Bien cordialement,
    Maëlle Kervadou
    Conserveries Brisemer
- kind: other
  from: "Lindauer Korbbank <service@korbbank.example.org>"
  subject: "Ihr Antrag ist bei uns eingegangen"
  text: |
    Guten Tag Frau Demirbaş,

    vielen Dank für Ihren Antrag auf Erhöhung des Dispositionskredits. Wir prüfen Ihre Angaben und melden uns innerhalb von fünf Bankarbeitstagen. Falls wir weitere Nachweise benötigen, finden Sie eine Nachricht in Ihrem elektronischen Postfach.

    Bitte beachten Sie: Wir fragen niemals per E-Mail nach PIN oder TAN.

    Ihre Korbbank eG
- kind: rejection
  from: "Tom Ashgrave <tom@pellwick.example.org>"
  subject: "Re: Thursday"
  text: |
    Hi Marcus,

    Sorry for the silence, I wanted to talk to Bea before writing. We both really enjoyed meeting you, but we've offered the workshop job to someone who has run a five-axis machine before. With only four of us, there just isn't anyone free to do the training this spring.

    Send me your train ticket and I'll get it refunded. You also left a grey scarf here.

    Tom
- kind: confirmation
  from: "Recrutement Groupe Valdorane <nepasrepondre@valdorane.example.org>"
  subject: "Accusé de réception - réf. 2026-4471"
  text: |
    Bonjour,

    Votre candidature au poste de Chargé(e) de clientèle a été enregistrée le 28/12/2026. Elle va être étudiée avec attention par nos équipes.

    Sans nouvelles de notre part dans un délai de quatre semaines, vous pourrez considérer qu'elle n'a pas été retenue.

    Vos données sont conservées deux ans. Pour exercer vos droits : dpo@valdorane.example.org.

    Le service Recrutement
- kind: interview
  from: "Jannik Rehwoldt <jannik@funkelwerk.example.org>"
  subject: "Lust auf ein Kennenlernen?"
  text: |
    Hi Svea,

    danke für deine Bewerbung! Dein Portfolio ging bei uns einmal durchs ganze Büro, vor allem die Fahrplan-App. Wir würden gern hören, wie das Projekt entstanden ist. Such dir einfach einen Slot in KW 2 aus: https://funkelwerk.example.org/termin/jannik

    Dauert etwa 45 Minuten, per Video, vorbereiten musst du nichts.

    Guten Rutsch!
    Jannik
- kind: rejection
  from: "Service RH <rh@ombrelis.example.org>"
  subject: "Suite donnée à votre candidature"
  text: |
    Monsieur,

    Nous accusons réception de votre candidature au poste de technicien de maintenance et vous remercions de l'intérêt porté à notre société.

    Malgré la qualité de votre parcours, nous ne sommes pas en mesure d'y réserver une suite favorable. Sauf avis contraire de votre part, nous garderons votre dossier pendant douze mois.

    Veuillez agréer, Monsieur, nos salutations distinguées.

    La Direction des ressources humaines
    Ombrelis Industries
- kind: interview
  from: "Odalys Fenwright <o.fenwright@harrowdene.example.org>"
  subject: "Change to Tuesday"
  text: |
    Dear Mr Adeyinka,

    Unfortunately our finance director has been called for jury service and we are unable to go ahead on 5 January as planned. I do apologise, particularly if you had already booked leave.

    Could you manage Thursday 14th at 11.00 instead? The panel and the presentation topic are unchanged.

    Kind regards,
    Odalys Fenwright
    PA to the Executive Team, Harrowdene Housing
- kind: confirmation
  from: "Stadt Ellerbrunn <personalamt@ellerbrunn.example.org>"
  subject: "Kennziffer 32-118/26"
  text: |
    Sehr geehrte Frau Pawlitzki,

    hiermit bestätigen wir den fristgerechten Eingang Ihrer Bewerbung als Sachbearbeiterin im Bürgerbüro (EG 8 TVöD). Die Ausschreibung läuft noch bis zum 15.01.2027. Da Personalrat und Gleichstellungsbeauftragte zu beteiligen sind, wird das Verfahren einige Zeit beanspruchen. Von Sachstandsanfragen bitten wir abzusehen.

    Kosten im Zusammenhang mit einem etwaigen Vorstellungsgespräch können leider nicht erstattet werden.

    Im Auftrag
    Brömmelkamp
- kind: other
  from: "Callum Dravecott <callum@northspire-search.example.org>"
  subject: "Senior Java role - quick chat?"
  text: |
    Hi Ines,

    I stumbled on your profile while searching for a client of mine, a payments scale-up I can't name just yet. Up to 95k, two days in the office, properly good team. I know we haven't spoken before and you may not be looking, but have you got ten minutes next week?

    If it's not for you, we pay 500 for referrals.

    Cheers,
    Callum
    Northspire Search
- kind: confirmation
  from: "Boulangerie Faverolle <contact@faverolle.example.org>"
  subject: "Re: place de vendeuse"
  text: |
    Bonjour Lina,

    Bien reçu votre CV merci. Avec les fêtes et les galettes qui arrivent on n'a pas une minute, je regarderai tout ça avec mon mari après le 10. Pas la peine de repasser le déposer en boutique, le mail suffit.

    Bonne année à vous
    Corinne

    Envoyé depuis mon téléphone
- kind: rejection
  from: "Quellhorst Logistik Karriere <noreply@quellhorst.example.org>"
  subject: "Vielen Dank für Ihr Interesse"
  text: |
    Guten Tag Milan Stojčev,

    Sie haben sich auf die Position Disponent Nahverkehr (ID 88213) beworben. Nach Abgleich mit dem Anforderungsprofil können wir Sie im weiteren Auswahlprozess leider nicht berücksichtigen.

    Mit unserem Job-Abo verpassen Sie keine neue Stelle: https://quellhorst.example.org/abo

    Ihre Daten werden nach sechs Monaten automatisch gelöscht.

    Ihr Recruiting-Team
    Diese Nachricht wurde maschinell erstellt.
- kind: interview
  from: "Agenda Sorelia <agenda@sorelia.example.org>"
  subject: "Invitation : Y. Benhaddou / Sorelia - mar. 12 janv. 14:30"
  text: |
    Thibault Marescot vous a invité à un événement.

    Quand : mardi 12 janvier 2027, 14:30 - 15:30 (Paris)
    Où : https://visio.example.org/sorelia-482
    Participants : Thibault Marescot, Anh Delcourbe, Yanis Benhaddou

    Note de l'organisateur : deuxième tour pour le poste DevOps, partie technique. Prévoyez de pouvoir partager votre écran.

    Participerez-vous ? Oui - Peut-être - Non
- kind: rejection
  from: "Veltrana Careers <careers@veltrana.example.org>"
  subject: "An update on your application"
  text: |
    Dear Hannah,

    Thank you for the time you invested in applying for Customer Success Manager, EMEA. After careful review, we have decided to move forward with candidates whose experience more closely matches our current needs.

    Due to the volume of applications, we can't offer individual feedback. New roles are posted every week and we hope you'll keep us in mind.

    Veltrana Talent Acquisition
- kind: confirmation
  from: "Dr. Ansgar Tiefenrath <praxis@tiefenrath.example.org>"
  subject: "AW: Bewerbung ZFA"
  text: |
    Liebe Frau Nguyen,

    Ihre Mail ist angekommen, die Anhänge ließen sich alle öffnen. Die Praxis ist bis zum 8. Januar zu, danach schaue ich mir die Sachen zusammen mit meiner Kollegin in Ruhe an. Sie hören dann von uns, so oder so.

    Viele Grüße und erholsame Tage
    A. Tiefenrath
- kind: interview
  from: "Renata Okafor-Lisle <renata@brindlecove.example.org>"
  subject: "Thank you for applying to Brindlecove"
  text: |
    Hi Daniel,

    Thanks for applying for the Payroll Specialist opening. I've read your resume and I'd love to hear more about the multi-state migration you led. Could you send me two or three windows when you're free next Wednesday or Thursday, plus the best number to reach you? Twenty minutes should do it. I'm on Central Time.

    Best,
    Renata
    People Operations
- kind: other
  from: "Alerte Boulotrama <alertes@boulotrama.example.org>"
  subject: "7 nouvelles offres : assistant juridique, Nantes"
  text: |
    Bonjour Solène,

    De nouvelles annonces correspondent à votre recherche :

    - Assistant(e) juridique, Cabinet Orvanne, CDI
    - Secrétaire contentieux, Mutuelle Ligéria, CDD 8 mois
    - Formaliste, Étude Pradelier, temps partiel

    Le saviez-vous ? Une candidature envoyée dans les 48 heures a deux fois plus de chances de déboucher sur un entretien.

    Tout voir : https://boulotrama.example.org/offres
    Modifier mon alerte | Me désabonner
- kind: interview
  from: "Klinikum Auental <pflegedirektion@auental.example.org>"
  subject: "Einladung zum Vorstellungsgespräch"
  text: |
    Sehr geehrter Herr Haddadi,

    wir laden Sie herzlich für Dienstag, den 12.01.2027, um 9:30 Uhr in die Pflegedirektion ein (Haus C, Zimmer 214). Am Gespräch nehmen die Stationsleitung der Intensivstation und ein Mitglied der Mitarbeitervertretung teil.

    Bitte bringen Sie Ihre Berufsurkunde im Original mit. Sollten Sie verhindert sein, bitten wir um rechtzeitige Absage. Das Parkhaus ist wegen Bauarbeiten gesperrt.

    Freundliche Grüße
    Roswitha Endrulat
    Sekretariat
- kind: rejection
  from: "Basile Courtemer <basile@atelier-nivose.example.org>"
  subject: "Retour après notre échange"
  text: |
    Salut Camille,

    Comme promis je reviens vers toi avant la fin de l'année. On a beaucoup hésité, vraiment, et on part finalement avec quelqu'un de plus expérimenté en motion. Ton exercice était le plus soigné des trois, donc aucun regret à avoir de ce côté-là.

    Si tu veux un retour plus détaillé, appelle-moi à la rentrée, je prendrai le temps.

    Basile
- kind: confirmation
  from: "Wexcombe University Recruitment <erecruit@wexcombe.example.org>"
  subject: "Application submitted: Research Technician (BIO-2291)"
  text: |
    Dear Dr Szalai,

    This is to acknowledge your application for the above post. Shortlisting will take place after the closing date of 10 January, and interviews are provisionally planned for the week commencing 25 January.

    We regret that we cannot write to every applicant. If you have not heard within six weeks, please assume you have been unsuccessful on this occasion.

    Human Resources
    Wexcombe University
- kind: rejection
  from: "Ulf Brackemeyer <buero@brackemeyer-dach.example.org>"
  subject: "Re: Stelle Bürokraft"
  text: |
    Hallo Frau Lenzing,

    da waren Sie ein paar Tage zu spät dran, wir haben seit Montag jemanden. Die Anzeige hätte längst raus sein sollen, mein Sohn kümmert sich drum. Tut mir leid wegen der Mühe. Probieren Sie es mal bei Holzbau Terhaag nebenan, die suchen glaube ich noch.

    Gruß
    Ulf Brackemeyer
    Dachdeckermeister
- kind: confirmation
  from: "Équipe Talents Pivoa <jobs@pivoa.example.org>"
  subject: "C'est dans la boîte !"
  text: |
    Hello Nassim,

    Ta candidature pour le poste de Product Owner est bien arrivée chez nous 🎉

    Et maintenant ? On lit tout, promis. Si ça colle, le parcours ressemble à ça : un appel de 20 minutes, une étude de cas, puis un déjeuner avec l'équipe. Dans tous les cas tu auras une réponse sous quinze jours.

    À très vite,
    La team Pivoa
- kind: other
  from: "Jo Pennyfeld <jo.pennyfeld@example.org>"
  subject: "how did the interview go??"
  text: |
    Well?! You went completely quiet after Tuesday and I can't tell if that's good or bad. Sam got turned down by the council again, so he's in a mood.

    Unfortunately we can't do Sunday any more, his mum's staying on. Are you free Friday at 7 instead? I'll make the lentil thing. Bring back my casserole dish, you thief.

    Jo xx
- kind: interview
  from: "Hortense Vaugelade <h.vaugelade@cabinet-aurenc.example.org>"
  subject: "Report de notre rendez-vous"
  text: |
    Cher Monsieur,

    Maître Aurenc étant retenu par une audience, nous sommes malheureusement contraints de déplacer l'entretien prévu le 6 janvier pour le poste de collaborateur. Il pourrait vous recevoir le lundi 11 à 18 h ou le mercredi 13 à 8 h 30.

    Merci de m'indiquer votre préférence, et veuillez nous excuser pour ce contretemps.

    Hortense Vaugelade
    Assistante
- kind: confirmation
  from: "Nordlys Energie Recruiting <system@nordlys-energie.example.org>"
  subject: "Geschafft: Deine Bewerbung ist da"
  text: |
    Hallo Tarek,

    schön, dass du mit uns die Wärmewende anpacken willst! Deine Unterlagen für „Projektleitung Fernwärme (w/m/d)“ liegen jetzt beim Fachbereich. Wenn es passt, laden wir dich im nächsten Schritt zu einem Videointerview ein.

    Den aktuellen Stand siehst du jederzeit unter https://nordlys-energie.example.org/profil. Dort kannst du deine Bewerbung auch ergänzen oder zurückziehen.

    Energiegeladene Grüße
    Dein Recruiting-Team
- kind: rejection
  from: "Imogen Tarrowby <i.tarrowby@calderfinch.example.org>"
  subject: "Marketing Manager role"
  text: |
    Hello Luis,

    I'm writing with news I'd rather not be sending just before the holidays. The board froze all new headcount on Friday, and the role you applied for has been withdrawn. That means the final interview we had pencilled in for January won't take place.

    None of this reflects on you. I'm sorry to have taken up so much of your autumn.

    Warmly,
    Imogen
- kind: rejection
  from: "Mairie de Saint-Orvel <drh@saint-orvel.example.org>"
  subject: "Poste d'adjoint du patrimoine - médiathèque"
  text: |
    Madame,

    Vous avez bien voulu participer à l'entretien du 9 décembre dernier et je vous en remercie.

    À l'issue de ses délibérations, le jury a porté son choix sur un agent titulaire de la fonction publique territoriale. Je vous souhaite d'aboutir rapidement dans vos démarches.

    Je vous prie de croire, Madame, à l'assurance de ma considération.

    Pour le Maire et par délégation,
    Gérard Montfalcy
- kind: other
  from: "Karrierebrief <post@karrierebrief.example.org>"
  subject: "Absage bekommen? So geht es 2027 weiter"
  text: |
    Liebe Leserin, lieber Leser,

    „Leider haben wir uns für einen anderen Kandidaten entschieden“: Diesen Satz kennt fast jeder. In der Januar-Ausgabe verrät eine Personalerin, wann sich Nachfragen lohnt.

    Außerdem: die fünf gemeinsten Fragen im Vorstellungsgespräch, und was sich beim Mindestlohn ändert.

    Jetzt lesen: https://karrierebrief.example.org/januar

    Sie erhalten diesen Newsletter, weil Sie sich angemeldet haben. Abbestellen | Impressum
- kind: interview
  from: "Fallowmart Hiring <hiring@fallowmart.example.org>"
  subject: "Action needed: pick your time"
  text: |
    Hi Keisha,

    Good news! The store manager at Fallowmart Eastgate would like to meet you about the Overnight Stocker position (Req 550912).

    Choose a time here: https://fallowmart.example.org/schedule/550912

    This link expires in 72 hours. When you arrive, go to the service desk and ask for Dwayne. Casual dress is fine; please wear closed-toe shoes.

    Fallowmart is an equal opportunity employer. Need an accommodation? Just reply.
- kind: rejection
  from: "Lea Sonnleithner <lea@kraxlhof.example.org>"
  subject: "Dein Schnuppertag bei uns"
  text: |
    Servus Matteo,

    danke, dass du letzte Woche da warst und gleich so angepackt hast. Wir haben im Team lange geredet, und ich sag's dir lieber gerade heraus: Für die Rezeption wird es diese Saison nichts. Bei unseren Gästen geht es ohne sicheres Englisch einfach nicht.

    Das Fahrtgeld überweisen wir dir noch. Alles Gute dir!

    Lea
    Hotel Kraxlhof
- kind: confirmation
  from: "Centre hospitalier de Valbrune <recrutement@ch-valbrune.example.org>"
  subject: "Votre dossier IDE"
  text: |
    Madame,

    Votre lettre et votre curriculum vitae nous sont parvenus le 21 décembre. Ils ont été transmis ce jour à la direction des soins, qui les examinera en fonction des besoins des services.

    Nous ne manquerons pas de vous tenir informée de la suite qui pourra leur être donnée.

    Le bureau du personnel non médical
    Accueil du lundi au vendredi, 9 h - 16 h
- kind: confirmation
  from: "Neil Garrowmere <neil@oakhithe.example.org>"
  subject: "RE: Assistant gardener"
  text: |
    Got it, thanks Freya, and the photos came through on the second go. I'm collecting everything until the 15th and will then sit down with the head gardener and go through the pile. Don't read anything into it if we're quiet until then, half the estate is off with flu.

    Neil
    Oakhithe Estate Office
- kind: interview
  from: "Birte Kohlhaas-Oyen <b.kohlhaas@mervanta.example.org>"
  subject: "AW: AW: Termin Montag"
  text: |
    Hallo Herr Wieczorek,

    leider muss ich Ihnen für Montag absagen, unser Controlling-Leiter liegt mit Grippe flach. Wir möchten Sie aber unbedingt kennenlernen. Ginge es bei Ihnen auch am 14. Januar um 15 Uhr? Der Einwahllink bliebe derselbe.

    Entschuldigen Sie das Hin und Her.

    Beste Grüße
    Birte Kohlhaas-Oyen
    HR Business Partnerin, Mervanta AG
- kind: other
  from: "Maison Tilleulac <commandes@tilleulac.example.org>"
  subject: "Votre commande 70418"
  text: |
    Bonjour Monsieur Abrial,

    Nous avons le regret de vous informer que la chemise en popeline bleu ciel, taille 41, n'est plus disponible. Nous ne pouvons donc pas donner suite à cette partie de votre commande. Le remboursement de 49 € interviendra sous cinq jours.

    La ceinture, elle, part aujourd'hui.

    Avec nos excuses,
    Le service client
- kind: rejection
  from: "Stonnard Group <notifications@stonnard.example.org>"
  subject: "R-20417 Procurement Analyst"
  text: |
    Dear Candidate,

    The status of your application has changed.

    Requisition: R-20417 Procurement Analyst
    Location: Leeds (hybrid)
    Status: No longer under consideration

    Your profile remains active and may be used to apply for other vacancies. To manage your data, sign in at https://stonnard.example.org/candidate.

    Please do not reply to this system-generated message.
- kind: interview
  from: "Karim Ouazzal <k.ouazzal@transports-melvac.example.org>"
  subject: "chauffeur SPL"
  text: |
    Bonjour,

    J'ai essayé de vous joindre ce matin suite à votre candidature mais je tombe sur la messagerie. Pouvez vous passer au dépôt mardi vers 8h qu'on discute du poste ? Prenez permis, carte conducteur et FCO. C'est le portail vert après la déchetterie, demandez Karim.

    Cdt
    K. Ouazzal, exploitation
- kind: confirmation
  from: "Rüegsegger Präzision AG <hr@ruegsegger-praezision.example.org>"
  subject: "Ihr Dossier"
  text: |
    Grüezi Frau Calonder

    Besten Dank für die Zustellung Ihres Dossiers und das Vertrauen, das Sie uns damit entgegenbringen. Gerne prüfen wir Ihre Bewerbung als Qualitätsfachfrau 80-100 % gemeinsam mit der Linie. Aufgrund der Betriebsferien beansprucht dies etwas mehr Zeit als üblich; Sie erhalten bis spätestens Ende Januar Bescheid.

    Freundliche Grüsse
    Reto Amstalden
    Leiter Personal
- kind: interview
  from: "Sunil Varghen <sunil@quillbeam.example.org>"
  subject: "Your take-home"
  text: |
    Hey Noor,

    Two of us went through your solution this morning. We disagree about your caching approach, which is usually a good sign. Want to come and defend it? It'd be an hour on video with me and Petra, the last step before we decide. I'm holding Friday 8th at 2pm for you, shout if that's bad.

    No whiteboard puzzles, promise.

    Sunil
- kind: rejection
  from: "Talents Écovance <talents@ecovance.example.org>"
  subject: "Merci pour votre candidature"
  text: |
    Bonjour Élodie,

    Nous avons pris connaissance avec intérêt de votre profil pour le poste de Cheffe de projet RSE. D'autres candidatures se rapprochent toutefois davantage de ce que nous recherchons, et l'aventure s'arrête ici pour cette fois.

    Nos offres évoluent souvent : retrouvez-les sur https://ecovance.example.org/carrieres.

    Très belles fêtes de fin d'année,
    L'équipe Talents
- kind: rejection
  from: "Prof. Dr. Irmela Zastrowitz <zastrowitz@hs-marlingen.example.org>"
  subject: "Auswahlverfahren wiss. Mitarbeit, Az. 4-77"
  text: |
    Sehr geehrter Herr Dr. Farrokhi,

    das oben genannte Verfahren ist inzwischen abgeschlossen. Die Kommission hat nach Eignung, Befähigung und fachlicher Leistung entschieden; es ist beabsichtigt, die Stelle zum 1. Februar einer Mitbewerberin zu übertragen.

    Für Ihren anregenden Vortrag danke ich Ihnen auch persönlich. Die eingereichten Schriften gehen Ihnen mit gesonderter Post wieder zu.

    Mit freundlichen Grüßen
    Irmela Zastrowitz
- kind: confirmation
  from: "Jobharrow <apply@jobharrow.example.org>"
  subject: "Sent: Warehouse Team Leader at Dunmarrow Foods"
  text: |
    Nice work, Kyle. Your application was delivered to Dunmarrow Foods.

    Included: CV_Kyle_final2.pdf and 4 screening answers.
    This employer typically responds within 9 days.

    Keep the momentum going with similar jobs:
    Shift Supervisor, Tressock Freight
    Goods-In Lead, Amberlode Ltd

    Never share bank details or pay a fee to get an interview.
    Privacy | Help | Unsubscribe
- kind: confirmation
  from: "Geneviève Thibaudière <rh@boreanord.example.org>"
  subject: "Réception de votre offre de service"
  text: |
    Bonjour Monsieur Lapalme,

    Merci d'avoir postulé à titre de technicien en génie civil à notre bureau de Rimouski. Votre curriculum vitæ est maintenant entre les mains du gestionnaire. Veuillez noter que seules les personnes retenues pour une entrevue seront contactées, par courriel ou par téléphone.

    Boréanord souscrit au principe d'équité en emploi.

    Bonne journée,
    Geneviève Thibaudière, conseillère RH
- kind: other
  from: "Denise Hallervord <d.hallervord@kapitelle-consult.example.org>"
  subject: "Ihr Profil hat mich neugierig gemacht"
  text: |
    Guten Tag Herr Brandstetter,

    wir kennen uns noch nicht: Ich bin Personalberaterin und in einem Berufsnetzwerk auf Sie gestoßen. Für einen Hidden Champion im Raum Ulm suche ich eine Teamleitung Einkauf, bis 90.000 Euro plus Dienstwagen.

    Sind Sie grundsätzlich offen für eine Veränderung? Dann lassen Sie uns gern unverbindlich telefonieren.

    Herzliche Grüße
    Denise Hallervord
    Kapitelle Consult
- kind: rejection
  from: "Margaret Ellisham <head@thornleigh-primary.example.org>"
  subject: "Year 4 class teacher"
  text: |
    Dear Miss Kowalczyk,

    Thank you for your application and for visiting us in November. The governors and I met yesterday to draw up the shortlist for interview, and I am sorry to say that your name is not on it. It was an unusually strong field.

    For future applications, I would suggest saying more about your SEND work, which you spoke about so well on the tour.

    Yours sincerely,
    Margaret Ellisham
    Headteacher
- kind: interview
  from: "Concours et recrutements <recrutement@agglo-verdaine.example.org>"
  subject: "Convocation - instructeur du droit des sols"
  text: |
    Madame,

    Vous êtes priée de vous présenter devant la commission de recrutement le vendredi 15 janvier 2027 à 9 h 15, hôtel d'agglomération, salle des Tanneurs, munie d'une pièce d'identité.

    L'audition, d'une durée de trente minutes, sera précédée de l'étude d'un cas pratique. Toute absence non signalée vaudra désistement. Les frais de déplacement restent à votre charge.

    Le service emploi et compétences
- kind: interview
  from: "Hakan Özbilen <h.oezbilen@elektro-varnholt.example.org>"
  subject: "Ihre Mail vom 18.12."
  text: |
    Moin Herr Petrescu,

    das liest sich doch gut. Kommen Sie am besten Donnerstag gegen halb fünf bei uns in der Werkstatt vorbei, dann sind die Monteure wieder drin und wir können bei einem Kaffee über Lohn und Anfang reden. Gesellenbrief bitte mitbringen. Der Hund bellt nur.

    Kurze Antwort reicht.

    Hakan Özbilen
    Elektro Varnholt
- kind: rejection
  from: "Aurélien Sabatrou <a.sabatrou@kelvia-conseil.example.org>"
  subject: "Point sur le poste de DAF"
  text: |
    Bonjour Monsieur Rocheteil,

    J'ai enfin eu mon client au téléphone hier soir. Il a décidé de promouvoir son contrôleur de gestion et met donc fin à la recherche externe. Il n'y aura pas de troisième entretien.

    Je sais combien vous vous étiez investi et j'en suis sincèrement navré. Je pense à vous dès qu'un mandat comparable se présente.

    Bien à vous,
    Aurélien Sabatrou
- kind: other
  from: "Midvale Careers Fair <tickets@midvalefair.example.org>"
  subject: "You're registered: 21 January"
  text: |
    Hi Owen,

    Thanks, we've received your registration for the Midvale New Year Careers Fair. Doors open at 10am on Thursday 21 January at the Corn Hall.

    More than sixty employers are exhibiting, and there's a free CV clinic and an interview skills workshop at noon (first come, first served). Show the attached QR code at the entrance.

    See you there!
- kind: confirmation
  from: "Kita Wiesenzwerge <leitung@wiesenzwerge.example.org>"
  subject: "Re: Initiativbewerbung Erzieherin"
  text: |
    Liebe Frau Albers-Mensah,

    wie schön, dass Sie an uns gedacht haben! Ich habe Ihre Mappe ausgedruckt und dem Vorstand ins Fach gelegt. Als Elternverein sind wir leider nicht die Schnellsten, die nächste Sitzung ist erst am 19. Januar. Vorher kann ich Ihnen noch gar nichts sagen, melde mich aber gleich danach.

    Herzlich
    Uta Finkenzeller
- kind: interview
  from: "Talent Coordination <scheduling@meridale-health.example.org>"
  subject: "Confirmed: January 11, 9:00 AM ET"
  text: |
    Hello Alicia,

    You're all set for your virtual onsite for Clinical Data Manager:

    9:00 Ruth Abernale, hiring manager
    9:45 Jin Takemori, Biostatistics
    10:30 Break
    10:45 Paul Desrosier, Quality

    Join at https://meet.example.org/meridale-3381. Please sign the attached NDA beforehand. We don't permit recording tools or AI note-takers.

    Thanks,
    Bryce
    Recruiting Coordinator
- kind: confirmation
  from: "Intérim Passerive <agence.lille@passerive.example.org>"
  subject: "Offre 59-2210 cariste"
  text: |
    Bonjour M. Delattre,

    Votre réponse à notre annonce « Cariste CACES 3 - Lesquin » a bien été prise en compte. Une chargée de recrutement va l'examiner dans les prochains jours.

    Pour gagner du temps, pensez à déposer vos habilitations dans votre espace personnel : https://passerive.example.org/espace

    Parrainez un proche et recevez 50 € en chèques cadeaux !

    Votre agence de Lille
- kind: rejection
  from: "People Team <people@zweiblatt.example.org>"
  subject: "Update von Zweiblatt"
  text: |
    Hey Paulina,

    wow, über 300 Bewerbungen für eine Stelle im Content-Team, damit hatten wir nicht gerechnet. Deine Texte haben uns gut gefallen. Trotzdem hat es für die nächste Runde diesmal nicht ganz gereicht.

    Dürfen wir dich in unseren Talentpool aufnehmen? Dann klick hier: https://zweiblatt.example.org/pool

    Als kleines Dankeschön bekommst du mit DANKE15 Rabatt in unserem Shop.

    Alles Liebe
    Nele & Team
- kind: interview
  from: "Inès Galtier-Roux <ines@lumignon.example.org>"
  subject: "On s'appelle ?"
  text: |
    Bonjour Théo,

    Merci pour ta candidature, ta lettre m'a fait rire (dans le bon sens). J'aimerais bien qu'on prenne vingt minutes pour faire connaissance et que je t'en dise plus sur l'alternance. Mon agenda est ici, prends ce qui t'arrange : https://lumignon.example.org/rdv/ines

    Évite juste le lundi 4, je serai noyée sous les mails.

    Inès
- kind: rejection
  from: "Dex Halloran-Pike <dex@tinroof-games.example.org>"
  subject: "Level designer application"
  text: |
    Hi Yuki,

    I played both of your maps and the lighthouse one is lovely. Here's the snag: we can only employ people who already have the right to work in Canada, and a studio our size can't sponsor a permit. So it has to be a no from us.

    If your situation ever changes, write to me directly and we'll set up a call.

    Dex
- kind: confirmation
  from: "Bewerbermanagement <bewerbung@halvena-versicherung.example.org>"
  subject: "Automatische Antwort: Bewerbung Schadenregulierung"
  text: |
    Vielen Dank für Ihre Nachricht.

    Ihre Bewerbung hat uns erreicht und wird in unser System übernommen. Zwischen dem 23.12. und dem 04.01. ist die Personalabteilung nicht besetzt. Eine erneute Zusendung ist nicht erforderlich.

    Hinweise zur Verarbeitung Ihrer Daten nach Art. 13 DSGVO: https://halvena-versicherung.example.org/datenschutz

    Halvena Versicherung a. G.
    Vorstand: Dr. Eike Morgenroth-Sell, Carla Wittenbrock
    Bitte denken Sie an die Umwelt, bevor Sie diese E-Mail drucken.
- kind: other
  from: "Mamie Odette <odette.charvolin@example.org>"
  subject: "bonne année mon grand"
  text: |
    Mon cher Lucas,

    Tous mes vœux pour 2027, la santé surtout et un bon travail. Ta mère me dit que ta candidature à Lyon n'a pas été retenue, ils ne savent pas ce qu'ils perdent. Es-tu disponible dimanche 10 à midi pour la galette ? Tu pourras regarder mon imprimante par la même occasion.

    Je t'embrasse fort
    Mamie
- kind: confirmation
  from: "City of Port Alder HR <jobs@portalder.example.org>"
  subject: "Notice regarding Recruitment 26-0388"
  text: |
    Dear Terrence Boyle:

    Your materials for Water Treatment Operator II were received on 12/29/2026 at 4:12 PM. Your applicant number is 771204.

    All submissions will be screened for minimum qualifications after the filing period closes. Incomplete applications will be rejected. This notice does not constitute an offer of employment or guarantee an interview.

    Please retain this message for your records.

    Department of Human Resources
- kind: interview
  from: "Mag. Verena Pöllhuber <v.poellhuber@donaufeld-treuhand.example.org>"
  subject: "Nächster Schritt"
  text: |
    Sehr geehrte Frau Jurić,

    danke für das angenehme Telefonat vor Weihnachten. Die Stelle in Linz ist zwar mittlerweile vergeben, für unser Welser Büro sind Sie jedoch in der engeren Wahl. Unsere beiden Partner würden Sie gerne am 13. Jänner um 14 Uhr dort persönlich sprechen.

    Geht sich das bei Ihnen aus?

    Mit besten Grüßen
    Verena Pöllhuber
- kind: rejection
  from: "Restaurant Le Héron Gris <chef@herongris.example.org>"
  subject: "Re: commis de cuisine"
  text: |
    Bonjour Samba,

    Merci pour votre message. La brigade est au complet, j'ai signé avec un commis la semaine dernière. Désolé. Retentez votre chance vers avril quand on rouvre la terrasse, il y a souvent du mouvement à ce moment-là.

    Bon courage dans vos recherches
    Pascal
- kind: interview
  from: "Fiona McAlbrey <fiona@kestrelpoint.example.org>"
  subject: "They want to see you"
  text: |
    Morning Raj,

    Just off the phone with Ardwell Marine about the QS job you applied for through us. They've passed on the other two CVs I sent but are keen to get you in. Wednesday 6th, 8.30, at the Leith yard, with their commercial director.

    Can you confirm by Monday lunchtime? I'll send some prep notes over. Bring photo ID for the gate.

    Fiona
- kind: rejection
  from: "Personalabteilung <personal@orlamuender-verlag.example.org>"
  subject: "Volontariat Lektorat 2027"
  text: |
    Sehr geehrte Frau von Rehden,

    wir bestätigen dankend den Erhalt Ihrer Bewerbung. Gern hätten wir Sie zu einem Gespräch eingeladen, doch hat die Verlagsleitung inzwischen beschlossen, das Volontariat im kommenden Jahr auszusetzen. Das Verfahren wird daher ohne Besetzung beendet.

    Wir bedauern, Ihnen keine erfreulichere Nachricht geben zu können.

    Mit freundlichen Grüßen
    Konstantin Uhlemeier
- kind: confirmation
  from: "Association Les Passerelles d'Orme <direction@passerelles-orme.example.org>"
  subject: "RE: Candidature éducateur spécialisé"
  text: |
    Bonjour Monsieur Diakité,

    Je vous confirme que j'ai bien votre dossier, il s'était malheureusement glissé dans mes indésirables. Il est complet et rejoint les autres. Nous ferons un premier tri en équipe mi-janvier, aucune décision ne sera prise d'ici là.

    Merci de votre relance et de votre patience.

    Françoise Lemarquis
    Cheffe de service
- kind: other
  from: "Brackenfold Lettings <applications@brackenfold.example.org>"
  subject: "Your application for 14B Cooper's Row"
  text: |
    Dear Ms Iwu,

    Thank you for attending the viewing and returning the forms so promptly. The landlord has decided to proceed with another applicant, who was able to move in before the new year. Your holding deposit will be returned within three working days.

    We have a similar one-bedroom flat coming up in February if you are still looking.

    Regards,
    Brackenfold Lettings
- kind: interview
  from: "Ausbildung Terravo <ausbildung@terravo.example.org>"
  subject: "Du bist eine Runde weiter"
  text: |
    Hallo Finn,

    den Onlinetest hast du bestanden, Glückwunsch! Jetzt möchten wir wissen, wer hinter den Ergebnissen steckt. Am Mittwoch, 20. Januar, erwarten dich um 9 Uhr unsere Ausbilder im Werk 2 zu einem Einzelgespräch mit anschließendem Rundgang.

    Bitte sag bis zum 11. Januar im Portal zu. Eine Bescheinigung für die Schule bekommst du vor Ort. Einen Anzug brauchst du nicht.

    Dein Ausbildungsteam
- kind: rejection
  from: "Carrières Helvadis <carrieres@helvadis.example.org>"
  subject: "Votre postulation"
  text: |
    Madame,

    Nous nous référons à votre postulation en qualité d'employée de commerce à 80 %, laquelle a retenu toute notre attention.

    Le nombre élevé de dossiers nous a obligés à une sélection rigoureuse et le vôtre ne figure pas parmi ceux que nous avons conservés. Le présent message peut servir de justificatif auprès de votre office de placement.

    Avec nos meilleures salutations,
    Helvadis SA, Yverdon
- kind: confirmation
  from: "Moss & Tiller <crew@mossandtiller.example.org>"
  subject: "So you want to make coffee with us"
  text: |
    Hey Bex!

    This is the robot, letting you know the form worked and you're officially in the running for Barista (weekends). The humans are currently buried under gingerbread lattes and will start reading on 4 January.

    We answer everybody, whether it's a yes or a no, because being ghosted is rubbish.

    Moss & Tiller
    Good coffee, no fuss
- kind: confirmation
  from: "Sandro Kettenbach <s.kettenbach@avelis-personal.example.org>"
  subject: "Unterlagen Finanzbuchhaltung, Ref. 6620"
  text: |
    Guten Tag Frau Yilmazer,

    danke für Ihre Bewerbung, die ich heute erfasst habe. Lebenslauf und Anschreiben liegen vor. Wenn Sie das Zeugnis Ihres letzten Arbeitgebers schon haben, schicken Sie es gern hinterher, es eilt aber nicht. Ich sichte alle Eingänge in der ersten Januarwoche und komme danach unaufgefordert auf Sie zu.

    Viele Grüße
    Sandro Kettenbach
    Avelis Personal
- kind: interview
  from: "Maud Vanderhaeg <m.vanderhaeg@solvebel.example.org>"
  subject: "RE: RE: Laborantin - disponibilités"
  text: |
    Bonjour Monsieur Kabeya,

    Pas de souci, je comprends bien pour votre garde. On dit donc vendredi 8 à 13 h 30 au lieu de jeudi, toujours sur le site de Gembloux. J'ai prévenu la responsable du labo. Laissez-moi un numéro de GSM pour l'accueil.

    Bien à vous,
    Maud

    > Je suis désolé, je ne pourrai finalement pas venir à l'entretien de jeudi.
- kind: rejection
  from: "Graduate Recruitment <graduates@ashcombe-reeve.example.org>"
  subject: "Assessment centre outcome"
  text: |
    Dear Oliver,

    Congratulations on reaching the final stage of our 2027 Audit Graduate Programme; fewer than five per cent of applicants get that far. The assessors were impressed by your written exercise. However, your overall score fell just short of the benchmark and we will not be making you an offer.

    Your feedback report is attached. You are welcome to reapply from September.

    Early Careers Team
- kind: other
  from: "Volkshochschule Erlengrund <kurse@vhs-erlengrund.example.org>"
  subject: "Terminverschiebung: Kurs 27-504"
  text: |
    Sehr geehrte Teilnehmende,

    der Abendkurs „Sicher auftreten im Bewerbungsgespräch“ kann am 11. Januar leider nicht stattfinden, weil die Heizung im Altbau erneuert wird. Neuer Termin ist Montag, der 18. Januar, 18 Uhr, Raum 3.

    Ihre Anmeldung bleibt gültig. Falls Ihnen der Termin nicht passt, erstatten wir die Gebühr von 24 Euro.

    Ihre Volkshochschule
- kind: confirmation
  from: "Aérolithe Carrières <noreply@aerolithe.example.org>"
  subject: "Ingénieur méthodes F/H - JR10592"
  text: |
    Cher(e) Wassim,

    Vous venez de postuler sur notre site et nous vous en remercions.

    Statut actuel : en cours d'examen.

    Si votre profil correspond aux attentes du poste, un recruteur vous proposera un premier échange téléphonique. Certains de nos emplois sont soumis à une enquête administrative préalable.

    Suivre mon dossier : https://aerolithe.example.org/candidat

    Message automatique, merci de ne pas y répondre.
- kind: interview
  from: "Gloria Pettibrook <gloria@cedarrun-vet.example.org>"
  subject: "front desk job"
  text: |
    Hi Tasha,

    Dr. Wendell looked over what you dropped off and asked me to see if you could stop by Tuesday around 12:30, when we're closed for lunch. She just wants to sit down with you for a bit and go over your experience and the hours. Use the side door, the front will be locked.

    Hope you're okay with parrots.

    Gloria
- kind: rejection
  from: "Henning Achterfeld <h.achterfeld@solvimed.example.org>"
  subject: "Unser Gespräch vom 15. Dezember"
  text: |
    Lieber Herr Marangoz,

    ich hätte es Ihnen lieber am Telefon gesagt, habe Sie aber nicht erreicht. Fachlich haben Sie uns voll überzeugt. Beim Gehalt liegen wir allerdings so weit auseinander, dass ich auch nach Rücksprache mit der Geschäftsführung keinen Weg sehe. Wir kommen deshalb nicht zusammen.

    Man sieht sich in unserer Branche ja immer zweimal.

    Beste Grüße
    Henning Achterfeld
    Vertriebsleiter
- kind: rejection
  from: "Magasins Bricovert <recrutement@bricovert.example.org>"
  subject: "Conseiller de vente jardin - Albi"
  text: |
    Bonjour Jordan,

    Vous avez récemment répondu à notre questionnaire de présélection. Les disponibilités que vous avez indiquées ne sont pas compatibles avec ce poste, qui implique de travailler tous les samedis. Nous clôturons donc votre candidature.

    Cela ne remet pas en cause vos compétences, et nos 84 magasins recrutent toute l'année.

    À bientôt dans nos rayons,
    L'équipe Bricovert
- kind: confirmation
  from: "Amara Lindqvale <amara@riverkin-trust.example.org>"
  subject: "Fundraising Officer"
  text: |
    Dear Joseph,

    Just a line to say your CV and supporting statement reached us before the deadline. We shortlist anonymously, so I've removed your name and passed them to the panel as candidate 23.

    If you have a moment, there's an optional equal opportunities form attached. The panel never sees it.

    Best wishes,
    Amara

    I work Monday to Wednesday. Please don't feel you need to reply outside your own hours.
- kind: interview
  from: "Cordes & Lühmann Recruiting <termine@cordes-luehmann.example.org>"
  subject: "Aktualisiert: Erstgespräch IT-Support / A. Sahin"
  text: |
    Dieser Termin wurde geändert.

    Bisher: Do., 07.01.2027, 10:00-10:45
    Neu: Fr., 08.01.2027, 11:30-12:15
    Ort: Online, https://video.example.org/cl-7719
    Organisatorin: Maren Stüvecke

    Kommentar: Hallo Frau Sahin, ich hatte unsere Betriebsversammlung übersehen, sorry! Ich hoffe, Freitag klappt auch. Herr Boateng aus dem Team kommt dann ebenfalls dazu.

    Annehmen | Mit Vorbehalt | Ablehnen
- kind: other
  from: "Romane Escudry <romane@hexatalent.example.org>"
  subject: "Opportunité data - full remote"
  text: |
    Bonjour Adrien,

    Je me permets de vous contacter après être tombée sur votre profil dans une CVthèque. J'accompagne plusieurs start-up qui renforcent leurs équipes data en 2027, avec des fourchettes de 55 à 70 k€.

    Êtes-vous à l'écoute du marché ? Si oui, je serais ravie d'échanger un quart d'heure. Sinon, dites-le-moi et je ne vous embêterai plus.

    Romane
    Hexatalent
- kind: rejection
  from: "Carla Mendivil <c.mendivil@bluegate-freight.example.org>"
  subject: "RE: Following up on my application"
  text: |
    Hi Ben,

    Apologies, you should have had a message from us weeks ago. The dispatcher position was filled internally in early December and the posting has since been closed. I appreciate you checking in, and good luck with the search.

    Carla

    > Hi Carla, you mentioned you'd be scheduling interviews after Thanksgiving. I'm still very interested and available any afternoon.
- kind: confirmation
  from: "Frischkauf Jobs <jobs@frischkauf-nord.example.org>"
  subject: "Danke, Kevin!"
  text: |
    Hallo Kevin,

    das ging schnell: Deine Kurzbewerbung wurde erfolgreich übermittelt.

    Stelle: Verkäufer Getränkemarkt, Teilzeit
    Filiale: Am Mühlengraben
    Frühester Start: 01.02.2027
    Vorgang: FK-309417

    Die Marktleitung schaut sich deine Angaben an. Du musst erst einmal nichts weiter tun. Wirf ab und zu einen Blick in deinen Spam-Ordner, damit dir nichts entgeht.

    Frischkauf. Hier bist du richtig.
- kind: interview
  from: "Étienne Brossolier <e.brossolier@editions-calamine.example.org>"
  subject: "Suite"
  text: |
    Chère Madame,

    Le poste d'éditrice junior que vous visiez vient d'être pourvu. Mais votre note de lecture m'a frappé, et un remplacement s'ouvre en mars au secteur jeunesse. Accepteriez-vous de venir en parler avec ma collègue et moi ? Nous serions libres le 14 janvier en fin de matinée, au troisième étage, hélas sans ascenseur.

    Bien sincèrement,
    Étienne Brossolier
- kind: interview
  from: "Halden Borough Libraries <recruitment@haldenlibraries.example.org>"
  subject: "Application outcome: Library Assistant, LIB/044"
  text: |
    Dear Mrs Rahimi,

    We received a very high number of applications for this vacancy and have now completed shortlisting. I am pleased to invite you to interview at Central Library on Tuesday 19 January at 2.15pm. There will also be a short shelving exercise.

    We regret that alternative dates cannot be offered. Please confirm attendance by 12 January and tell us of any adjustments you need.

    Colin Brathwell
    Business Support
- kind: rejection
  from: "Bergwald Seilbahnen AG <personal@bergwald-seilbahnen.example.org>"
  subject: "Ihre Spontanbewerbung"
  text: |
    Guten Tag Herr Imboden

    Es freut uns, dass Sie sich eine Mitarbeit in unserem technischen Dienst vorstellen können. Zurzeit haben wir jedoch keine passende Vakanz, und es zeichnet sich auch keine ab. Eine Warteliste führen wir nicht, weshalb wir Ihre Unterlagen löschen werden.

    Wir wünschen Ihnen bei der Stellensuche viel Erfolg und einen schneereichen Winter.

    Freundliche Grüsse
    Annina Zurbrügg
- kind: confirmation
  from: "Cabinet Roussane Architectes <agence@roussane.example.org>"
  subject: "Réponse automatique : candidature spontanée + book"
  text: |
    Bonjour,

    Merci de nous avoir adressé votre candidature. L'agence est fermée jusqu'au lundi 4 janvier inclus ; votre envoi est conservé et sera lu par les associés à leur retour.

    Nous recevons beaucoup de portfolios et ne pouvons pas toujours répondre individuellement. Les liens de téléchargement expirant vite, préférez à l'avenir un PDF de moins de 10 Mo.

    Roussane Architectes
- kind: other
  from: "Skillmoor <hello@skillmoor.example.org>"
  subject: "You've been selected, Dana"
  text: |
    Dana, we'd like to invite you to something special.

    Our Land The Job masterclass has helped thousands turn rejections into offers, and until midnight on Sunday it's 60% off. You get twelve video lessons, a resume makeover and unlimited mock interviews with our practice bot.

    Claim your seat: https://skillmoor.example.org/newyear

    You're getting this because you downloaded a cover letter guide. Unsubscribe anytime.
- kind: interview
  from: "Friederike Nolting-Baer <nolting@stiftung-lichthof.example.org>"
  subject: "Ihre Bewerbung als Referent"
  text: |
    Sehr geehrter Herr Quandoh,

    vielen Dank für Ihre Bewerbung, die am 14. Dezember bei uns eingegangen ist. Bevor wir die Auswahl weiter eingrenzen, würde ich mich gern eine Viertelstunde mit Ihnen über Ihre Erfahrung mit Fördermitteln unterhalten. Wann und unter welcher Nummer erreiche ich Sie am Dienstag oder Mittwoch am besten?

    Mit freundlichen Grüßen
    Friederike Nolting-Baer
    Stiftung Lichthof
- kind: rejection
  from: "Dr Noémie Valcourbe <n.valcourbe@institut-sarlane.example.org>"
  subject: "Classement - contrat d'ingénieur d'études"
  text: |
    Bonjour Monsieur Petrakis,

    Le comité vous a classé deuxième sur onze à l'issue des auditions. La personne arrivée en tête ayant confirmé sa venue ce matin, je ne peux pas vous proposer le contrat.

    C'est une place frustrante, je le sais pour l'avoir connue. Votre exposé était très clair et je ne doute pas que vous trouverez vite.

    Cordialement,
    Noémie Valcourbe
- kind: confirmation
  from: "Orrin Aerospace <talent@orrin-aero.example.org>"
  subject: "You were referred, and your application is complete"
  text: |
    Hello Mateo,

    We now have both your application for Quality Inspector, 2nd Shift and the referral submitted by Gwen Talmadry. Nothing further is needed from you at this time.

    Referred candidates go through the same review as everyone else. Should you not be selected, your profile will stay on file for one year.

    Fraud warning: Orrin never conducts interviews by text message or asks you to buy equipment.

    Orrin Talent Acquisition
- kind: rejection
  from: "Tanja Wolkenhauer <t.wolkenhauer@primaflex-zeitarbeit.example.org>"
  subject: "Rückmeldung vom Kunden"
  text: |
    Hallo Herr Adomako,

    kurzes Update zur Staplerstelle in Bremerhaven: Der Kunde hat sich heute gemeldet und besetzt anderweitig. Einen Grund hat er nicht genannt, ich habe extra nachgehakt. Schade, ich hatte ein gutes Gefühl.

    Sie bleiben bei mir in der Kartei, im Februar kommt meistens wieder etwas rein.

    VG Tanja Wolkenhauer
- kind: interview
  from: "Résidence Les Amandins <secretariat@amandins.example.org>"
  subject: "Rappel pour lundi"
  text: |
    Bonjour Madame Fofana,

    Comme convenu au téléphone, notre infirmière coordinatrice vous attend lundi 4 janvier à 11 h pour faire le point sur votre candidature d'aide-soignante de nuit et vous montrer les unités. Merci d'apporter votre diplôme.

    Le masque est de nouveau obligatoire dans l'établissement. Bus 12, arrêt Les Vignes.

    En cas d'empêchement, prévenez-nous.

    Sylvie, secrétariat
- kind: rejection
  from: "Wren Castellow <wren@fernlight.example.org>"
  subject: "Next steps with Fernlight"
  text: |
    Hi Sofia,

    Everyone who met you came away a fan, and the debrief ran well over. Where we landed is that this first hire needs to have built a support team from nothing, so we're going in a different direction.

    I'd be glad to introduce you to a couple of founders I know who are hiring. Just say the word.

    Rooting for you,
    Wren
- kind: confirmation
  from: "Theater am Salzmarkt <verwaltung@salzmarkt-theater.example.org>"
  subject: "Zwischenbescheid Veranstaltungstechnik"
  text: |
    Sehr geehrte*r Robin Achatz,

    verzeihen Sie, dass wir den Empfang Ihrer Bewerbung erst heute bestätigen; das Weihnachtsmärchen hatte uns fest im Griff. Sie ist vollständig und nimmt selbstverständlich am Verfahren teil. Wer zu Gesprächen eingeladen wird, entscheidet der Technische Direktor nach der Premiere Ende Januar. Bis dahin bitten wir noch um etwas Geduld.

    Freundliche Grüße
    Ilka Demmerich
- kind: other
  from: "Banque Cévenole du Littoral <conseiller@bcl.example.org>"
  subject: "Proposition d'entretien"
  text: |
    Madame Ferrandis,

    Je reprends le suivi de vos comptes à la suite de M. Aubagnac et souhaiterais faire votre connaissance. Je vous propose un entretien le mardi 12 janvier à 16 h, en agence ou par téléphone, afin de revoir ensemble votre épargne et votre assurance habitation.

    Vous pouvez confirmer ce créneau depuis l'application.

    Cordialement,
    Loïc Pastourel
    Conseiller particuliers
- kind: interview
  from: "Anders Whitlowe <anders@saltmarsh-press.example.org>"
  subject: "Sorry about this morning"
  text: |
    Chloe,

    I'm mortified. I had our call about the production editor job down in the wrong time zone and only saw your message an hour after you'd given up waiting. Entirely my fault.

    If you're still willing, could we try again on Monday at 10, your time? I'll ring you, and I've set two alarms.

    Anders
- kind: rejection
  from: "Numérance RH <candidatures@numerance.example.org>"
  subject: "Des nouvelles de votre test technique"
  text: |
    Bonjour Mehdi,

    Merci pour le temps consacré à l'exercice. Nos relecteurs ont apprécié la lisibilité du code, mais l'absence de tests et la gestion des erreurs restent en deçà du niveau attendu pour un poste confirmé. Nous préférons en rester là et ne programmerons pas d'entretien.

    Vous pourrez vous représenter dans six mois.

    Votre avis sur notre processus : https://numerance.example.org/avis

    Clara
- kind: confirmation
  from: "Ravensholt Hotels <careers@ravensholt.example.org>"
  subject: "Your interest in Night Manager, The Ravensholt Bath"
  text: |
    Dear Mr Fernandes,

    Consider yourself checked in. Your details are now with our People and Culture team, who will be reviewing them alongside the General Manager over the coming fortnight.

    As this is our busiest season, we kindly ask that you do not telephone the front desk for updates.

    Thank you for thinking of us for the next step in your career.

    With warm regards,
    Ravensholt Hotels
- kind: other
  from: "Basti <bastian.kroemer@example.org>"
  subject: "dein Anschreiben"
  text: |
    Hey,

    hab deine Bewerbung bekommen und im Zug gelesen. Ganz ehrlich: Der erste Absatz kann weg, und „teamfähig“ steht dreimal drin. Der Rest ist echt gut, schick das so ab, bevor du wieder alles umbaust. Kommentare sind im Dokument.

    Mittwoch Bouldern? Ich könnte ab sechs. Du schuldest mir jetzt übrigens eine Pizza.

    Basti
- kind: interview
  from: "Assurances Mirabeau-Lac <selection@mirabeau-lac.example.org>"
  subject: "Votre candidature a été présélectionnée"
  text: |
    Bonjour Madame Nadeau-Singh,

    Nous aimerions vous recevoir en entrevue virtuelle pour le poste d'agente en indemnisation. Voici les plages encore offertes :

    - mardi 5 janvier, 9 h
    - mercredi 6 janvier, 13 h 30
    - jeudi 7 janvier, 15 h

    Une portion de la rencontre se déroulera en anglais. Sans réponse d'ici lundi, nous considérerons que vous retirez votre candidature.

    Au plaisir,
    Marc-Olivier Gendreault
- kind: interview
  from: "Dr. Lutz Eberwein <eberwein@geotrakt.example.org>"
  subject: "Zweite Runde"
  text: |
    Liebe Frau Castellanos,

    nach unserem ersten Austausch sind noch zwei Personen im Rennen, Sie sind eine davon. Unsere Geschäftsführerin möchte sich nun selbst ein Bild machen. Hätten Sie am 19. Januar ab 13 Uhr Zeit, nach Freiberg zu kommen? Bringen Sie gern zehn Minuten zu einem Ihrer Baugrundgutachten mit.

    Die Bahnfahrt zweiter Klasse übernehmen wir.

    Glück auf
    Lutz Eberwein
- kind: rejection
  from: "Northmere Ambulance Service <resourcing@northmere-ambulance.example.org>"
  subject: "Emergency Call Handler - 412-EOC-26"
  text: |
    Dear Applicant,

    Thank you for attending your recent interview. All places on the February training course have now been allocated and, on this occasion, you have not been appointed.

    We appreciate this will be disappointing. Verbal feedback can be requested from the panel chair within 28 days. Any other applications you have with us are unaffected.

    Resourcing Team

    This email is confidential and intended solely for the addressee.
