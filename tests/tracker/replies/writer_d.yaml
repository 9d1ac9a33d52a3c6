# Invented and model-labelled, all by one writer.
- kind: confirmation
  from: "Halvermann Fördertechnik <karriere@halvermann.example.org>"
  subject: "Ihre Bewerbung als Konstrukteur (m/w/d), Kennziffer 2611"
  text: |
    Sehr geehrter Herr Brückner,

    vielen Dank für Ihre Unterlagen, die gut bei uns angekommen sind. Wegen unserer Betriebsruhe bis einschließlich 6. Januar wird die Durchsicht leider etwas länger dauern als gewohnt. Wir kommen unaufgefordert auf Sie zu.

    Mit freundlichen Grüßen
    Sabine Oltrogge
    Personalabteilung

    Halvermann Fördertechnik GmbH & Co. KG | Sitz: Bielefeld
- kind: rejection
  from: "Quillmere Talent <no-reply@quillmere.example.org>"
  subject: "Thank you for your interest in Quillmere"
  text: |
    Hi Priya,

    Thanks for applying to the Product Analyst opening. We were fortunate to hear from a lot of talented people, and after reviewing your background we've decided to move ahead with candidates whose experience lines up more closely with what the team needs right now.

    We're always growing, so do keep an eye on our careers page.

    The Quillmere Talent Team
- kind: interview
  from: "Maëlle Kerbrat <m.kerbrat@armorlis.example.org>"
  subject: "Votre candidature - Gestionnaire de paie"
  text: |
    Bonjour Madame Sellami,

    Votre parcours a retenu notre attention et j'aimerais en discuter avec vous de vive voix. Auriez-vous une vingtaine de minutes mardi 5 ou mercredi 6 janvier, plutôt en fin de matinée ? Je vous appellerai au numéro figurant sur votre CV.

    Bien à vous, et bonne année !
    Maëlle Kerbrat
    Chargée de recrutement, Armorlis
- kind: other
  from: "Dominic Farrant <dominic@farrantpike.example.org>"
  subject: "Senior Data Engineer - up to £85k - quick chat?"
  text: |
    Hi Tom,

    I came across your profile and thought you'd be a cracking fit for a client of mine, a Series B insurtech in Leeds. Two days in the office, greenfield platform, decent bonus. Are you free for ten minutes next week? If you're not looking, we pay £250 for referrals.

    Dom
    Farrant Pike Search
    Reply STOP and I won't bother you again.
- kind: rejection
  from: "Recrutement Valdorane <rh@valdorane.example.org>"
  subject: "Votre candidature au poste d'acheteur junior"
  text: |
    Monsieur,

    Nous avons bien reçu votre candidature et vous remercions de l'intérêt porté à notre groupe.

    Après un examen attentif, nous sommes au regret de ne pouvoir y donner une suite favorable. Sauf avis contraire de votre part, nous conserverons votre dossier pendant deux ans.

    Veuillez agréer, Monsieur, nos salutations distinguées.

    Le service Ressources humaines
- kind: interview
  from: "Jannik Rehbein <jannik@plantavo.example.org>"
  subject: "Lust auf ein Kennenlernen?"
  text: |
    Hi Merle,

    dein Portfolio ist bei uns einmal durchs ganze Team gewandert, vor allem die Bibliotheks-App kam gut an. Such dir doch hier einen Slot für 30 Minuten mit mir aus: https://termine.example.org/jannik

    Vorbereiten musst du nichts. Falls kein Termin passt, sag einfach Bescheid.

    Liebe Grüße
    Jannik
    People & Culture @ Plantavo
- kind: confirmation
  from: "Brackenholt Careers <workflow@brackenholt.example.org>"
  subject: "Application R-020418: Financial Controller"
  text: |
    Dear Mr Adeyemi,

    Your application for Financial Controller has been successfully submitted. If your skills match our requirements, a member of Talent Acquisition will contact you to arrange an interview. You can follow your status at any time from your Candidate Home.

    Brackenholt Group

    This message was sent from an unmonitored mailbox. Please do not reply.
- kind: confirmation
  from: "Maison Tessandier <ne-pas-repondre@tessandier.example.org>"
  subject: "Accusé de réception"
  text: |
    Bonjour,

    Nous accusons réception de votre candidature au poste de Responsable de boutique H/F à Nantes. Elle sera étudiée dans les meilleurs délais.

    Sans nouvelles de notre part sous trois semaines, vous pourrez considérer qu'elle n'a pas été retenue.

    Cordialement,
    L'équipe recrutement Maison Tessandier
- kind: rejection
  from: "Personal <personal@stadtwerke-ellerau-sued.example.org>"
  subject: "Ihre Bewerbung vom 18.11.2026"
  text: |
    Sehr geehrte Frau Yildirim,

    das Auswahlverfahren für die Stelle in der Verbrauchsabrechnung ist inzwischen abgeschlossen. Die Wahl ist auf eine Mitbewerberin gefallen. Bitte sehen Sie darin keine Bewertung Ihrer Person oder Ihrer Qualifikation.

    Ihre Daten werden nach sechs Monaten gelöscht. Für Ihren weiteren Berufsweg wünschen wir Ihnen alles Gute.

    Im Auftrag
    Holger Mertineit
- kind: interview
  from: "Carys Pemberthy <carys.pemberthy@oakhallow.example.org>"
  subject: "Re: Thursday"
  text: |
    Hi Daniel,

    Unfortunately Martin has been called to our Bristol site on Thursday, so we won't be able to go ahead at 2pm as planned. I'm really sorry. Could you do Monday 11th at the same time instead? Same room, same panel, and no need to change your presentation.

    Thanks for bearing with us,
    Carys
- kind: other
  from: "Banque Ligérane <info@ligerane.example.org>"
  subject: "Votre demande a bien été reçue"
  text: |
    Bonjour Monsieur Faivre,

    Nous avons bien reçu votre demande de relèvement du plafond de votre carte. Votre dossier est en cours d'étude et votre conseillère reviendra vers vous sous 48 heures ouvrées.

    Pour votre sécurité, nous ne vous demanderons jamais vos codes par courriel.

    Votre service client
- kind: confirmation
  from: "Team Nordkiesel <jobs@nordkiesel.example.org>"
  subject: "Angekommen!"
  text: |
    Moin Lasse,

    schön, dass du bei uns mitmachen willst! Deine Bewerbung für den Kundenservice liegt jetzt bei Finja auf dem Tisch. So geht's weiter: Wir lesen alles in Ruhe, und wenn es passt, laden wir dich zu einem kurzen Videocall ein. Von uns hörst du so oder so.

    Bis bald
    Dein Nordkiesel-Team
- kind: rejection
  from: "Helen Strathie <hstrathie@corvane.example.org>"
  subject: "Following your interview"
  text: |
    Dear Marcus,

    Thank you for coming in before Christmas. The panel enjoyed meeting you and it was a close call, but we have offered the role to someone with more experience of managing multi-site teams, and she has now accepted.

    I'd be happy to give you fuller feedback by phone if that would be useful. Do send over your train receipt.

    Best wishes,
    Helen
- kind: interview
  from: "Ressources humaines <rh@hopital-valserre.example.org>"
  subject: "Convocation - poste de secrétaire médicale"
  text: |
    Madame,

    Suite à votre candidature, nous vous prions de vous présenter le jeudi 14 janvier 2027 à 9 h 30, bâtiment administratif, deuxième étage. Vous serez reçue par Mme Aubrac, cadre de santé, et par moi-même.

    Merci de vous munir d'une pièce d'identité et de vos diplômes, et de confirmer votre présence par retour de courriel.

    Gilles Vaudrey
    Attaché d'administration
- kind: rejection
  from: "Regula Amstutz <r.amstutz@tellwerk.example.org>"
  subject: "Sachbearbeiter/in Export 80-100 %"
  text: |
    Grüezi Herr Pavlovic

    Besten Dank für Ihr Dossier. Wir haben sehr viele Zuschriften erhalten, darunter einige, die unserem Anforderungsprofil noch etwas genauer entsprechen. Deshalb haben Sie es diesmal nicht in die engere Wahl geschafft.

    Wir bedauern, Ihnen keinen besseren Bescheid geben zu können.

    Freundliche Grüsse
    Regula Amstutz
    Tellwerk AG
- kind: confirmation
  from: "Jobharbour <apply@jobharbour.example.org>"
  subject: "Your application was sent to Pennywort Foods"
  text: |
    Nice work, Aisha!

    Warehouse Shift Lead
    Pennywort Foods - Doncaster
    Applied on 30 December 2026

    The following items were sent to the employer: CV, screening answers. They will be in touch directly about any next steps.

    People also viewed: Stock Controller, Transport Planner, Night Supervisor.

    Manage notifications | Privacy | Help
- kind: rejection
  from: "Théo de Kiloupa <theo@kiloupa.example.org>"
  subject: "Retour sur ton test"
  text: |
    Salut Inès,

    Merci pour le temps passé sur le cas pratique. On en a longuement parlé avec l'équipe et on va s'arrêter là pour cette fois : ton code est propre, mais on cherche quelqu'un de déjà autonome sur l'infra.

    N'hésite pas à me refaire signe dans un an, sincèrement.

    Bonne continuation,
    Théo
- kind: interview
  from: "Bewerbermanagement <bewerbung@kreis-ammerfeld.example.org>"
  subject: "Einladung zum Vorstellungsgespräch - Az. 11.2/84"
  text: |
    Sehr geehrte Frau Nowotny,

    wir laden Sie für Dienstag, den 19.01.2027, um 10:15 Uhr in das Kreishaus, Raum 204, ein. Das strukturierte Gespräch dauert etwa 45 Minuten; Personalrat und Gleichstellungsbeauftragte nehmen teil.

    Reisekosten können leider nicht übernommen werden. Sollten Sie verhindert sein, bitten wir um rechtzeitige Absage.

    Mit freundlichen Grüßen
    Im Auftrag
    Tiedemann
- kind: other
  from: "Stellenlotse <agent@stellenlotse.example.org>"
  subject: "14 neue Jobs für Controller in Kassel"
  text: |
    Guten Morgen Herr Weidlich,

    neues Jahr, neuer Job? Diese Stellen passen zu Ihrer Suche:

    Werkscontroller (m/w/d), Fuldamet GmbH
    Junior Controller (m/w/d), Habichtwald Logistik
    Referent Finanzen (m/w/d), Lindenhof Stiftung

    Jetzt mit einem Klick bewerben! Unser Lesetipp: Fünf Fehler im Vorstellungsgespräch, die zur Absage führen.

    Suchauftrag ändern | Abmelden
- kind: interview
  from: "Tandrel Recruiting <scheduling@tandrel.example.org>"
  subject: "Tandrel | Availability request"
  text: |
    Hi Wen,

    Thanks for applying to our Site Reliability Engineer role! Our hiring manager, Luis, would like to spend 45 minutes with you on video. Please share a few windows over the next two weeks using this link: https://hire.example.org/availability/7731

    If you need any accommodations, just let me know.

    Cheers,
    Bree
    Recruiting Coordinator
- kind: confirmation
  from: "Sandrine Monnerat <s.monnerat@jorasol.example.org>"
  subject: "Votre postulation"
  text: |
    Monsieur,

    Votre dossier pour le poste de dessinateur en bâtiment à 80 % nous est bien parvenu et nous vous en remercions. Le délai de postulation courant jusqu'au 15 janvier, nous vous prions de patienter jusqu'à la fin du mois.

    Avec nos meilleures salutations,

    Sandrine Monnerat
    Jorasol SA, Yverdon-les-Bains
- kind: rejection
  from: "Lumeris Recruiting <noreply@lumeris-optik.example.org>"
  subject: "Update zu deiner Bewerbung"
  text: |
    Hallo Katharina,

    manchmal ändern sich Pläne schneller, als uns lieb ist: Die Stelle im Produktmarketing wird nach der Budgetrunde für 2027 nicht mehr besetzt. Wir schließen daher alle laufenden Verfahren, auch deines.

    Das tut uns leid, gerade weil du dir so viel Mühe gemacht hast. Bleib gern über unseren Talentpool mit uns in Kontakt.

    Dein Recruiting-Team
- kind: confirmation
  from: "Recruitment <jobs@wexcombe-council.example.org>"
  subject: "Housing Officer (WX/4471)"
  text: |
    Dear Applicant,

    We acknowledge receipt of your form for the above post. Shortlisting will take place after the closing date of 10 January, with interviews provisionally in the week commencing 25 January.

    We regret that we cannot write to everyone individually. If you have not heard within four weeks, please assume you have been unsuccessful on this occasion.

    Resourcing Team
- kind: interview
  from: "Karim Belhadi <karim@nuvelis.example.org>"
  subject: "RE: Entretien de lundi"
  text: |
    Bonjour Antoine,

    Notre directrice technique est clouée au lit par la grippe, nous ne pourrons malheureusement pas maintenir le créneau de lundi. Est-ce que vendredi 8 à 14 h vous irait ? Le lien de la visio reste le même.

    Désolé pour ce contretemps,
    Karim

    Envoyé depuis mon téléphone
- kind: rejection
  from: "Marlowe Finch HR <notifications@marlowefinch.example.org>"
  subject: "Status update: Requisition 88213"
  text: |
    Dear Jordan Ellery,

    The position of Claims Adjuster II, for which you recently applied, has been filled. Your application is no longer under consideration. Any other applications you have submitted are unaffected by this notice.

    Marlowe Finch is an equal opportunity employer. This email was generated automatically.
- kind: confirmation
  from: "Dr. Ute Kranefeld <praxis@kranefeld.example.org>"
  subject: "AW: Bewerbung als ZFA"
  text: |
    Liebe Frau Demir,

    danke für Ihre Mail, die Anhänge ließen sich alle öffnen. Mein Kollege ist noch im Skiurlaub, wir schauen uns die Bewerbungen dann ab dem 11. gemeinsam an. Könnten Sie bis dahin noch Ihren Röntgenschein nachreichen? Ein Foto genügt.

    Viele Grüße
    U. Kranefeld
- kind: other
  from: "Rosie Tackett <rosie.t@example.org>"
  subject: "how did it go??"
  text: |
    Hey you,

    Mum said you had the interview at the museum on Wednesday and I completely forgot to wish you luck, worst sister ever. Have you heard anything? Also are you free Sunday around 1? We've got half a ham left and Greg refuses to look at it.

    Call me xx
- kind: rejection
  from: "Cabinet Orsenne <candidats@orsenne.example.org>"
  subject: "Poste de DAF - réf. 26-318"
  text: |
    Chère Madame,

    Comme convenu, je reviens vers vous à l'issue des entretiens chez notre client. Son choix s'est finalement porté sur un candidat issu du secteur agroalimentaire. Il a tenu à souligner la qualité de vos échanges.

    Je ne manquerai pas de vous solliciter pour de prochaines missions.

    Bien cordialement,
    Hubert de Lanvaux
- kind: interview
  from: "Murat Özbek <oezbek@elektro-hainke.example.org>"
  subject: "Re: Elektroniker Stelle"
  text: |
    Hallo Herr Lindt,

    hab Sie heute zweimal nicht ans Telefon bekommen. Kommen Sie doch am Donnerstag gegen 16 Uhr bei uns in der Werkstatt vorbei, dann ist der Chef auch da und wir können über alles reden. Gesellenbrief bitte mitbringen. Parken geht hinten im Hof.

    Gruß
    M. Özbek
- kind: confirmation
  from: "Zéphira <talents@zephira.example.org>"
  subject: "Merci Camille !"
  text: |
    Hello Camille,

    Ça y est, ton CV a atterri chez nous ! On lit chaque candidature nous-mêmes, promis, donc laisse-nous une dizaine de jours. Si ça matche, Lou te proposera un premier appel.

    En attendant, viens découvrir les coulisses de l'équipe sur notre blog.

    À très vite,
    La team Zéphira
- kind: interview
  from: "Calendar <calendar@hollinsby.example.org>"
  subject: "Invitation: Nadia Rahman / Hollinsby - first round @ Fri 8 Jan 11:00"
  text: |
    You have been invited to the following event.

    First round, Content Designer
    When: Friday 8 January 2027, 11:00 to 11:45 GMT
    Where: https://meet.example.org/hol-441
    Who: Owen Prydderch (organiser), Nadia Rahman

    Owen's note: Looking forward to it. Have one piece of work ready to talk through.

    Going? Yes / No / Maybe
- kind: rejection
  from: "Kanzlei Rothmaier & Senft <office@rothmaier-senft.example.org>"
  subject: "Ihre Initiativbewerbung"
  text: |
    Sehr geehrter Herr Mag. Pichler,

    wir bestätigen dankend den Erhalt Ihres Schreibens. Derzeit ist in unserer Kanzlei keine Ihrer Ausbildung entsprechende Position frei, und daran wird sich heuer voraussichtlich nichts ändern. Mit Ihrem Einverständnis halten wir Ihre Unterlagen gerne in Evidenz.

    Mit besten Grüßen aus Linz
    Gerlinde Senft
- kind: other
  from: "Salon Cap Métiers <billetterie@capmetiers.example.org>"
  subject: "Votre invitation pour le 21 janvier"
  text: |
    Bonjour Lucie,

    Votre inscription est confirmée ! Rendez-vous le 21 janvier dès 9 h au parc des expositions. Au programme : 80 entreprises qui recrutent, des ateliers CV et des simulations d'entretien.

    Votre badge est en pièce jointe, pensez à l'imprimer. Vestiaire gratuit, restauration sur place.

    L'équipe du salon
- kind: confirmation
  from: "Ian Cottrell <ian@cottrelljoinery.example.org>"
  subject: "Re: Bench joiner vacancy"
  text: |
    Hi Sam,

    Got your CV and the photos, thanks. We're shut until the 5th and I've a fair few to get through, so give me a week or two and I'll let you know one way or the other.

    Happy new year,
    Ian
- kind: rejection
  from: "Mairie de Saint-Aurèle <emploi@saint-aurele.example.org>"
  subject: "Recrutement d'un agent d'accueil"
  text: |
    Madame,

    Vous avez bien voulu postuler à l'emploi cité en objet. Je vous informe que le jury, réuni le 17 décembre, n'a pas retenu votre candidature.

    Je vous souhaite d'aboutir rapidement dans vos recherches et vous prie de croire à l'assurance de ma considération.

    Pour le Maire et par délégation,
    Odile Ferrandon
- kind: confirmation
  from: "Karriereportal Veltrona <system@veltrona.example.org>"
  subject: "Eingangsbestätigung [ID 704419]"
  text: |
    Guten Tag Anh Nguyen,

    Ihre Daten wurden erfolgreich übermittelt.

    Position: Laborant Qualitätskontrolle (w/m/d)
    Standort: Marburg
    Status: In Prüfung

    Im Portal können Sie Dokumente ergänzen oder Ihre Bewerbung zurückziehen. Im Falle einer Absage löschen wir Ihre Daten nach 180 Tagen.

    Diese Nachricht wurde maschinell erstellt.
- kind: interview
  from: "Mrs J Okonedo <office@thornleigh-academy.example.org>"
  subject: "Teacher of Chemistry"
  text: |
    Dear Ms Haworth,

    I am pleased to tell you that you have been shortlisted. Please report to main reception at 8.15am on Wednesday 13 January. The day will include a tour, a short lesson with Year 9 and a formal panel with the Head and a governor.

    Kindly bring photo ID and your original certificates. We will now approach your referees.

    Yours sincerely,
    Joy Okonedo
- kind: confirmation
  from: "Emploizo <candidatures@emploizo.example.org>"
  subject: "Candidature envoyée à Transports Guérinel"
  text: |
    Bonjour Mickaël,

    Votre CV a été transmis à Transports Guérinel pour l'offre Exploitant transport H/F, Le Mans, CDI.

    Le recruteur vous contactera directement si votre profil l'intéresse. Notre conseil : relancez-le au bout de dix jours.

    Multipliez vos chances, 6 offres similaires vous attendent.

    Gérer mes notifications
- kind: rejection
  from: "Svenja Harbort <s.harbort@medivanta.example.org>"
  subject: "Unser Gespräch am 15. Dezember"
  text: |
    Lieber Herr Asante,

    haben Sie nochmals Dank für den Besuch und das offene Gespräch. Ich hätte Ihnen zum Jahreswechsel gern etwas anderes geschrieben, aber wir besetzen die Teamleitung nun doch aus den eigenen Reihen.

    Wenn Sie eine ausführlichere Rückmeldung möchten, rufen Sie mich gern an.

    Herzliche Grüße
    Svenja Harbort
- kind: other
  from: "Radhaus Mölling <shop@radhaus-moelling.example.org>"
  subject: "Ihre Bestellung 55-20981"
  text: |
    Hallo Frau Petersen,

    leider müssen wir Ihnen mitteilen, dass die bestellte Packtasche in Petrol nicht mehr lieferbar ist. Wir haben die Position storniert, der Betrag geht in den nächsten Tagen auf Ihr Konto zurück. Die übrigen Artikel sind unterwegs.

    Vielen Dank für Ihr Verständnis
    Ihr Radhaus-Team
- kind: rejection
  from: "Anika at Fernloop <anika@fernloop.example.org>"
  subject: "Fernloop - Backend Engineer"
  text: |
    Hey Mateo,

    I'd have loved to set up a call, but I checked with our ops lead and we can't sponsor visas or employ anyone outside the EU at the moment. So it has to be a no from us, annoyingly. Your write-up on queue retries was great.

    Good luck out there,
    Anika
- kind: interview
  from: "Hôtel Les Mélèzines <direction@melezines.example.org>"
  subject: "Re: Candidature réceptionniste"
  text: |
    Bonjour Léa,

    Merci pour votre message, il tombe bien, nous cherchons quelqu'un pour février. Pouvez-vous passer à l'hôtel mercredi vers 15 h, après le service ? On fera connaissance autour d'un café et je vous montrerai la maison. Demandez Patricia à l'accueil.

    À bientôt,
    Patricia Gaydon
- kind: interview
  from: "Talent Acquisition <recruiting@aurenta.example.org>"
  subject: "Terminänderung: Ihr Interview bei Aurenta"
  text: |
    Guten Tag Frau Sommerfeld,

    Ihr Termin für die Position Risikoanalystin wurde aktualisiert.

    Bisher: 07.01.2027, 09:00 Uhr
    Neu: 12.01.2027, 13:30 Uhr
    Teilnehmende: Dr. Felix Arndt, Mona Keil

    Die Einwahldaten bleiben gültig. Bitte bestätigen Sie die Änderung über den Link in Ihrem Profil.

    Ihr Aurenta Recruiting
- kind: confirmation
  from: "Sablewick <no-reply@hire.sablewick.example.org>"
  subject: "Thank you for your interest in Sablewick"
  text: |
    Elena,

    We know you have plenty of choices, and we're flattered you picked us. Your materials for Customer Success Manager are now with our team. A real human reads every one.

    Please be alert to recruitment scams: we never conduct interviews by text message or ask you to buy equipment.

    Sablewick People Team
- kind: rejection
  from: "Groupe Altévia <noreply@altevia.example.org>"
  subject: "Suivi de votre candidature"
  text: |
    Bonjour Youssef,

    Vous avez postulé à l'offre Technicien de maintenance F/H et nous vous remercions de votre confiance.

    Malgré ses qualités, votre profil ne correspond pas entièrement aux attentes de l'équipe. D'autres candidatures ont été privilégiées.

    Créez une alerte sur notre site carrières pour ne manquer aucune opportunité.

    L'équipe Talents
- kind: confirmation
  from: "Institut für Küstenökologie <verwaltung@ifko.example.org>"
  subject: "Ausschreibung 47/2026"
  text: |
    Sehr geehrte Frau Dr. Lazar,

    Ihre Bewerbung ist fristgerecht eingegangen und wurde an die Auswahlkommission weitergeleitet. Die Gespräche finden voraussichtlich in der sechsten Kalenderwoche statt; Einladungen ergehen gesondert. Von Nachfragen zum Sachstand bitten wir bis dahin abzusehen.

    Mit freundlichen Grüßen
    Birte Johannsen
    Sachgebiet Personal
- kind: other
  from: "The Monday Ladder <hello@mondayladder.example.org>"
  subject: "\"We've decided to go with another candidate\""
  text: |
    Happy 2027, readers.

    Eight words nobody wants in their inbox. In this week's issue: what a rejection really tells you, the follow-up note that got one reader a second interview, and why January hiring is slower than everyone claims.

    Plus 30% off our CV clinic until Friday.

    Read online | Forward to a friend | Unsubscribe
- kind: interview
  from: "Cindrel Conseil <recrutement@cindrel.example.org>"
  subject: "Prochaine étape"
  text: |
    Bonjour Adrien,

    Bonne nouvelle : les retours de Sophie sont très positifs. Nous souhaitons maintenant vous faire rencontrer deux associés, pour une heure environ, étude de cas comprise.

    Choisissez le créneau qui vous arrange : https://agenda.example.org/cindrel

    Nos bureaux sont au cinquième, l'ascenseur est capricieux.

    Belle journée,
    Noémie
- kind: rejection
  from: "Frischkorb Märkte <bewerbung@frischkorb.example.org>"
  subject: "Deine Bewerbung als Verkäufer in Teilzeit"
  text: |
    Hallo Kevin,

    danke, dass du dich bei Frischkorb beworben hast. Dieses Mal hat es leider nicht geklappt. Lass den Kopf nicht hängen! In unseren anderen Filialen suchen wir laufend Verstärkung, schau einfach mal wieder auf der Karriereseite vorbei.

    Viele Grüße
    Dein Frischkorb-Team
- kind: rejection
  from: "Early Careers <graduates@ashgrove-lyle.example.org>"
  subject: "Graduate Programme 2027"
  text: |
    Dear Fatima,

    Thank you for completing our online assessments. The standard this year was exceptionally high and we will not be inviting you to the interview stage.

    A personalised report on your results is available in the portal for thirty days. You are welcome to apply again in the next cycle.

    Early Careers Team
- kind: confirmation
  from: "Association Les Passerelles Bleues <contact@passerellesbleues.example.org>"
  subject: "Réponse automatique : Candidature éducatrice spécialisée"
  text: |
    Bonjour,

    Votre candidature est bien enregistrée. Le siège étant fermé jusqu'au 4 janvier inclus, nous ne pourrons malheureusement pas la traiter avant cette date. Les personnes présélectionnées seront contactées par la cheffe de service pour un entretien.

    Toute l'équipe vous souhaite de belles fêtes.

    Le secrétariat
- kind: interview
  from: "Corinne Zbinden <c.zbinden@aarelink.example.org>"
  subject: "Ihre Bewerbung bei Aarelink"
  text: |
    Guten Tag Herr Marques

    Vielen Dank für Ihre Unterlagen, sie haben uns neugierig gemacht. Gerne würde ich in einem ersten Telefonat mehr über Ihre Motivation und Ihre Lohnvorstellung erfahren. Ginge es Ihnen am Montag um 11 Uhr oder am Mittwoch nach 15 Uhr?

    Freundliche Grüsse und es guets Nöis
    Corinne Zbinden
- kind: other
  from: "Élodie Varnier <elodie@capteo-talents.example.org>"
  subject: "Opportunité Lead Dev à Lyon"
  text: |
    Bonjour Julien,

    Nous ne nous connaissons pas, mais votre profil a attiré mon attention en ligne. J'accompagne un éditeur lyonnais qui monte une nouvelle équipe : 60 à 68 k€, trois jours de télétravail. Seriez-vous à l'écoute du marché ? Si oui, je vous propose un court échange cette semaine.

    Élodie, chasseuse de têtes
- kind: interview
  from: "Ray Delgadillo <ray@bluefork-dental.example.org>"
  subject: "Re: Front desk position"
  text: |
    Tasha,

    Thanks for sending your resume. Any chance you could stop by Tuesday around 12:30? Dr. Whitlow has a gap between patients and wants to meet you. Shouldn't take more than half an hour. We're in the back of the plaza, next to the dry cleaner.

    Ray
    Office Manager
- kind: rejection
  from: "Marc-André Thibodeau <mathibodeau@borealys.example.org>"
  subject: "Concours 2026-114, analyste d'affaires"
  text: |
    Bonjour Madame Ouellet,

    Nous vous remercions d'avoir participé à l'entrevue du 10 décembre. Le processus de dotation est maintenant terminé et le poste a été pourvu par une autre personne.

    Nous vous souhaitons la meilleure des chances dans la poursuite de vos démarches.

    Marc-André Thibodeau
    Conseiller en acquisition de talents
- kind: confirmation
  from: "Pelzer Personalservice <koeln@pelzer-personal.example.org>"
  subject: "Vielen Dank für Ihr Vertrauen"
  text: |
    Hallo Herr Grabowski,

    Sie haben sich über unsere Website auf die Stelle als Staplerfahrer beworben. Ihr Profil liegt nun der Niederlassung Köln vor, die es mit den Anforderungen unseres Kunden abgleicht. Das dauert in der Regel drei Werktage. Sie brauchen nichts weiter zu tun.

    Ihr Team von Pelzer
- kind: rejection
  from: "Jobharbour <updates@jobharbour.example.org>"
  subject: "An update from Kestrelby Hotels"
  text: |
    Your application: Events Coordinator, York

    Kestrelby Hotels has moved to the next step in its hiring process, and your application was not selected at this time.

    Don't let it slow you down. Here are three more jobs near you that are actively interviewing this week.

    View jobs | Email settings
- kind: confirmation
  from: "Hydralpe Carrières <carrieres@hydralpe.example.org>"
  subject: "Alternance QHSE - réf. A-0932"
  text: |
    Bonjour Sarah,

    Merci d'avoir postulé chez Hydralpe. Notre processus comporte trois étapes : l'étude de votre dossier, un entretien téléphonique, puis une rencontre avec le tuteur. Vous en êtes à la première, et nous vous tiendrons informée quelle qu'en soit l'issue.

    Vous disposez d'un droit d'accès et de suppression de vos données.
- kind: rejection
  from: "Bernd Wuttke <wuttke@wuttke-spedition.example.org>"
  subject: "AW: Nachfrage zu meiner Bewerbung"
  text: |
    Hallo Frau Albers,

    entschuldigen Sie, das ist im Weihnachtsgeschäft untergegangen. Die Stelle in der Dispo ist seit Anfang Dezember schon vergeben, die Anzeige hätte längst raus sein sollen. Ihre Mappe schicken wir Ihnen nächste Woche zurück.

    Trotzdem ein gutes neues Jahr
    Bernd Wuttke
- kind: confirmation
  from: "Northmoor Health Recruitment <recruit@northmoorhealth.example.org>"
  subject: "Band 5 Staff Nurse, ref 318-NM-662"
  text: |
    Dear Blessing,

    This is to let you know that your form has reached us safely. You can no longer edit it, but a copy is saved in your account.

    Invitations to interview are sent by email only, so please check your junk folder regularly. Please note that vacancies may close early.

    Recruitment Services
- kind: interview
  from: "Agence Interval Pro <rouen@intervalpro.example.org>"
  subject: "Confirmation de votre rendez-vous"
  text: |
    Bonjour M. Diallo,

    Comme vu ensemble au téléphone, vous êtes attendu le 7 janvier à 10 h chez notre client Plastiseine pour un entretien avec le chef d'atelier, au sujet du poste de régleur. Présentez-vous au poste de garde dix minutes avant.

    Prévenez-nous en cas d'empêchement.

    Justine
- kind: other
  from: "Nele Brandhorst <nele.b@example.org>"
  subject: "Dienstag verschieben?"
  text: |
    Hi Jo,

    können wir unser Treffen von Dienstag auf Donnerstag schieben? Die Kita hat noch zu. Dein Anschreiben hab ich übrigens gelesen, finde es gut, nur den zweiten Absatz würde ich kürzen. Und ärger dich nicht über die Absage, der Laden klang eh komisch.

    Drück dich
    Nele
- kind: interview
  from: "Gareth Lomax <gareth@lomaxreeve.example.org>"
  subject: "Good news from Tilbrook"
  text: |
    Morning Hannah,

    Tilbrook have come back on the CV we sent over for the payroll job and they're keen to see you. They've offered Wednesday at 10 or Friday at 3, on site, with the finance director. Which shall I lock in? I'll ring beforehand to run through what they tend to ask.

    Gareth
- kind: rejection
  from: "Atelier Brumaire Neuf <bonjour@brumaireneuf.example.org>"
  subject: "Re: Candidature spontanée graphiste"
  text: |
    Bonjour Clémence,

    Merci pour votre book, que nous avons parcouru avec plaisir. Nous sommes quatre au studio et n'envisageons pas d'agrandir l'équipe cette année, nous n'avons donc rien à vous proposer. Je garde votre adresse dans un coin.

    Belle année à vous,
    Victor
- kind: interview
  from: "Ausbildung Dornhoff <ausbildung@dornhoff.example.org>"
  subject: "Du bist eine Runde weiter"
  text: |
    Hallo Emre,

    den Onlinetest hast du bestanden, Glückwunsch! Jetzt möchten wir dich persönlich erleben. Unser Auswahltag findet am 23. Januar von 9 bis 13 Uhr im Ausbildungszentrum statt, mit Gruppenaufgabe und Einzelgespräch. Einen Anzug brauchst du nicht.

    Gib uns bitte bis zum 12. Bescheid, ob du dabei bist.

    Dein Ausbildungsteam
- kind: other
  from: "Larkfield Building Society <service@larkfield.example.org>"
  subject: "Your application: our decision"
  text: |
    Dear Mr Novak,

    Thank you for applying for a Larkfield Everyday credit card. Unfortunately we are unable to offer you an account at this time. Our decision was based on the details you gave us and information from a credit reference agency.

    You may ask for a review within 28 days.

    Customer Lending
- kind: confirmation
  from: "Benoît Charlier <b.charlier@mosane-energie.example.org>"
  subject: "RE: Candidature juriste"
  text: |
    Bonjour Madame,

    Bien reçu, merci. Je fais suivre votre CV et votre lettre à notre directrice juridique, qui rentre de congé le 11. Nous ferons le point sur l'ensemble des dossiers à ce moment-là et je vous tiendrai au courant.

    Bien à vous,
    Benoît Charlier
- kind: rejection
  from: "Codewerft People <people@codewerft.example.org>"
  subject: "Danke für deine Zeit"
  text: |
    Hi Ruben,

    wir haben uns deinen Lebenslauf genau angesehen. Für die Senior-Rolle fehlt uns noch ein Stück Erfahrung mit größeren verteilten Systemen, weshalb wir den Prozess an dieser Stelle nicht mit dir fortsetzen.

    Wie fandest du den Ablauf? Über zwei Minuten Feedback freuen wir uns: https://umfrage.example.org/cw

    Alles Gute
    Pia
- kind: rejection
  from: "Prof. Alan Merriott <a.merriott@eastvale.example.org>"
  subject: "Research Associate post"
  text: |
    Dear Dr Sato,

    The committee met shortly before the break. We had over ninety applicants for a single post, and I am sorry to say that yours was not among the five taken forward. I realise how much work goes into a research statement and am grateful for it.

    Yours,
    Alan Merriott
- kind: interview
  from: "Aline Rochat <aline.rochat@lemanor.example.org>"
  subject: "Comptable 100 % - suite"
  text: |
    Chère Madame,

    Nous avons pris connaissance de votre dossier avec intérêt et aurions plaisir à vous accueillir dans nos locaux de Morges. Je peux vous proposer le 12 janvier à 8 h 30 ou le 13 à 16 h. Vous rencontreriez M. Pittet, notre responsable financier.

    Dans l'attente de votre réponse, meilleures salutations.

    Aline Rochat
- kind: confirmation
  from: "Seniorenstift Am Erlengrund <leitung@erlengrund.example.org>"
  subject: "Zwischennachricht"
  text: |
    Sehr geehrte Frau Kowalczyk,

    über Ihr Interesse an einer Mitarbeit als Pflegefachkraft in unserem Haus freuen wir uns sehr. Ihre Mappe haben wir erhalten. Eine Entscheidung ist noch nicht gefallen, da wir zunächst alle Zuschriften sammeln. Bitte haben Sie noch etwas Geduld.

    Ein gesegnetes neues Jahr
    Martin Eberle, Heimleitung
- kind: other
  from: "Cabinet dentaire des Tilleuls <rdv@tilleuls.example.org>"
  subject: "Votre rendez-vous est déplacé"
  text: |
    Bonjour,

    En raison de l'absence du Dr Marchal, votre rendez-vous du 5 janvier est reporté au mardi 12 janvier à 17 h 15. Si ce créneau ne vous convient pas, merci de nous indiquer vos disponibilités.

    Pensez à apporter votre carte de mutuelle.

    Le secrétariat
- kind: confirmation
  from: "Ottermill Stores <careers@ottermill.example.org>"
  subject: "You're all set, Callum"
  text: |
    Hi Callum,

    That's everything we need for now for the Customer Assistant job in Perth. The store manager will look over your answers and the availability you gave us, which usually takes up to ten days.

    Changed your mind? You can withdraw from your dashboard.

    Thanks for thinking of us,
    Ottermill Resourcing
- kind: rejection
  from: "Pharmadour RH <rh@pharmadour.example.org>"
  subject: "Offre 5521 - Délégué hospitalier"
  text: |
    Bonjour Monsieur Lenoir,

    À la suite d'une réorganisation de nos secteurs, le recrutement auquel vous participiez est annulé. L'entretien envisagé en janvier n'aura donc pas lieu et votre candidature est clôturée.

    Nous sommes conscients de la déception que cela peut causer et vous prions de nous en excuser.

    La DRH
- kind: interview
  from: "Henrike Stoll <stoll@verlag-amselweg.example.org>"
  subject: "Volontariat, zweite Runde"
  text: |
    Liebe Frau Baumgart,

    die Entscheidung fällt uns nicht leicht, es sind noch drei Bewerberinnen im Rennen. Deshalb würde unsere Verlegerin Sie gern selbst noch sprechen. Hätten Sie am 14. Januar nachmittags eine Stunde Zeit? Per Video ginge es auch, dann sparen Sie sich die Fahrt.

    Herzlich
    Henrike Stoll
- kind: rejection
  from: "Denise Harcup <denise@valeandtor.example.org>"
  subject: "RE: Checking in"
  text: |
    Hi Oliver,

    Sorry for the silence, and thanks for chasing. The account manager role has been pulled as part of a hiring freeze, so we're closing out everyone who was in process. It's no reflection on you at all. If it ever comes back I'll drop you a line.

    Denise
- kind: confirmation
  from: "Portail RH Sorelac <portail@sorelac.example.org>"
  subject: "Votre espace candidat"
  text: |
    Madame, Monsieur,

    Votre candidature n° 2027-00014 (Conducteur de ligne, site de Laval) a été prise en compte le 02/01/2027 à 08:42.

    Un espace personnel a été créé afin de vous permettre d'en suivre l'avancement. Votre identifiant est votre adresse électronique.

    Ceci est un message automatique, merci de ne pas y répondre.
- kind: other
  from: "Tobias Reinke <reinke@reinke-executive.example.org>"
  subject: "Vertrauliche Anfrage: Leitung Einkauf"
  text: |
    Sehr geehrte Frau Lohse,

    bei meiner Recherche bin ich auf Ihren Werdegang gestoßen. Für ein Familienunternehmen in Ostwestfalen suche ich eine Einkaufsleitung mit Prokura. Sind Sie grundsätzlich offen für einen Wechsel? Dann stelle ich Ihnen das Mandat gern unverbindlich am Telefon vor, auch abends.

    Beste Grüße
    Tobias Reinke
- kind: interview
  from: "Yara Mansour <yara@pindrop-maps.example.org>"
  subject: "A different role?"
  text: |
    Hi Chris,

    Thanks for your application. The lead position has just gone to someone internal, but we've a senior opening on the same team and I think you'd suit it. I'd like to talk it through with you properly. Does Tuesday at 4pm work for a half-hour video call?

    Best,
    Yara
- kind: rejection
  from: "Librairie du Pont-Levis <gerance@pontlevis.example.org>"
  subject: "Suite à notre rencontre"
  text: |
    Bonjour Mathis,

    J'ai beaucoup hésité, et je préfère vous le dire sans vous faire attendre davantage : j'ai embauché une libraire qui connaît déjà le rayon jeunesse. Votre enthousiasme faisait plaisir à voir, je suis sûre que vous trouverez vite.

    Repassez nous dire bonjour,
    Françoise
