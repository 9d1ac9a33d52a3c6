# Invented and model-labelled, all by one writer.
- kind: rejection
  from: "Sabine Kortner <s.kortner@hallwig-logistik.example.org>"
  subject: "Ihre Bewerbung als Disponent"
  text: |
    Sehr geehrter Herr Yilmazer,

    vielen Dank für Ihre Unterlagen und das damit verbundene Vertrauen. Nach sorgfältiger Prüfung müssen wir Ihnen leider mitteilen, dass wir Sie bei der Besetzung der Stelle nicht berücksichtigen können. Bitte sehen Sie darin keine Bewertung Ihrer Person.

    Mit freundlichen Grüßen
    Sabine Kortner
    Hallwig Logistik GmbH | Personal
- kind: interview
  from: "Maëlle Quéré <m.quere@armorvoile.example.org>"
  subject: "Votre candidature - assistante ADV"
  text: |
    Bonjour Madame Lestrade,

    Votre profil a retenu notre attention et nous souhaiterions vous rencontrer dans nos locaux de Vannes. Seriez-vous disponible mardi 12 mars à 10 h ou jeudi 14 à 15 h ? Comptez une heure environ.

    Bien cordialement,
    Maëlle Quéré
- kind: confirmation
  from: "Brindlecote Careers <no-reply@brindlecote.example.org>"
  subject: "Thanks for applying to Brindlecote"
  text: |
    Hi Naomi,

    Your application for Customer Success Associate has landed safely. A member of our team will read it in the coming days. If your experience matches what we need, we'll contact you to arrange an interview.

    The Brindlecote Talent Team
    This mailbox is not monitored.
- kind: other
  from: "Hausverwaltung Pellgrau <vermietung@pellgrau.example.org>"
  subject: "Ihre Bewerbung – Lindenstieg 14, 2. OG"
  text: |
    Sehr geehrte Frau Amsel,

    danke für Ihre Selbstauskunft und Ihr Kommen zur Besichtigung. Der Eigentümer hat sich leider für andere Interessenten entschieden. Ihre Gehaltsnachweise haben wir vernichtet. Für die weitere Wohnungssuche wünschen wir viel Erfolg.

    Hausverwaltung Pellgrau
- kind: interview
  from: "Uwe Brasske <info@dach-brasske.example.org>"
  subject: "AW: Geselle"
  text: |
    Moin Jannik, komm Donnerstag um 7 auf den Hof dann fährst du einen Tag zur Probe mit. Schuhe mitbringen. Gruß Uwe

    Von meinem Handy gesendet
- kind: rejection
  from: "Owen Tredgold <owen@fallowmere.example.org>"
  subject: "Following Tuesday's conversation"
  text: |
    Hi Priya,

    Thank you for coming in and for such a thoughtful presentation. It came down to two people, and the panel went with the one who has already run a warehouse migration. I know that's hard to hear after three rounds. I'd gladly talk you through our notes if useful.

    Owen
- kind: rejection
  from: "Service RH <rh@tessonnier.example.org>"
  subject: "Réf. CPT-218 / Comptable fournisseurs"
  text: |
    Monsieur,

    Nous avons étudié votre candidature avec attention. Malgré la qualité de votre parcours, nous sommes au regret de ne pouvoir y donner une suite favorable. Nous vous souhaitons une pleine réussite dans vos recherches.

    Le service des ressources humaines
- kind: confirmation
  from: "Klinikum Auerried <bewerbung@auerried.example.org>"
  subject: "Eingangsbestätigung Pflegefachkraft Intensiv"
  text: |
    Guten Tag Frau Petrescu,

    Ihre Bewerbung ist bei uns eingegangen und wurde an die Pflegedienstleitung weitergeleitet. Die Durchsicht nimmt erfahrungsgemäß zwei Wochen in Anspruch. Bis dahin bitten wir um etwas Geduld.

    Freundliche Grüße
    Ihr Recruiting-Team
- kind: other
  from: "Cabinet dentaire des Ormes <rdv@dent-ormes.example.org>"
  subject: "Confirmation de votre rendez-vous"
  text: |
    Bonjour,

    Nous vous confirmons votre rendez-vous le lundi 8 avril à 9 h 20 avec le Dr Valmier. Merci de vous présenter dix minutes avant, avec votre carte Vitale. En cas d'empêchement, prévenez-nous 48 heures à l'avance.
- kind: interview
  from: "Hattie Moorcroft <hattie@quillstone.example.org>"
  subject: "Bad news about tomorrow"
  text: |
    Hi Daniel,

    Unfortunately our engineering manager has come down with flu, so I have to cancel tomorrow's slot. We're still very keen to meet you. Could you do Monday at 11 or Wednesday at 2 instead? Same video link.

    Sorry for the mess,
    Hattie
- kind: rejection
  from: "Team Funkelbit <jobs@funkelbit.example.org>"
  subject: "Update zu deiner Bewerbung"
  text: |
    Hi Lea,

    danke, dass du uns dein Portfolio gezeigt hast! Wir hatten diesmal richtig viele starke Einsendungen und gehen mit Leuten weiter, deren Schwerpunkt noch näher am Motion Design liegt. Schau gern ab und zu auf unserer Karriereseite vorbei.

    Alles Gute
    Mats
- kind: confirmation
  from: "Recrutement Solvadis <ne-pas-repondre@solvadis.example.org>"
  subject: "Nous avons bien reçu votre candidature"
  text: |
    Bonjour Karim,

    Votre candidature au poste de technicien de maintenance a bien été enregistrée. Sans réponse de notre part sous quatre semaines, vous pourrez considérer qu'elle n'a pas été retenue.

    Merci de l'intérêt porté à notre groupe.
    L'équipe recrutement
- kind: interview
  from: "Stadt Wendlau Personalamt <personal@wendlau.example.org>"
  subject: "Auswahlverfahren Kennziffer 32/117"
  text: |
    Sehr geehrte Frau Dobler,

    wir laden Sie zu einem strukturierten Vorstellungsgespräch am 19. Februar um 9:30 Uhr ins Rathaus, Zimmer 204, ein. Teilnehmen werden die Amtsleitung, der Personalrat und die Gleichstellungsbeauftragte. Reisekosten können leider nicht erstattet werden. Bitte bestätigen Sie den Termin bis Freitag.

    Im Auftrag
    Rehfeld
- kind: other
  from: "Marlbeck Bank <lending@marlbeck.example.org>"
  subject: "An update on your application"
  text: |
    Dear Mr Okonedo,

    Thank you for applying for a personal loan. After careful consideration we are unable to offer you credit at this time. Our decision was based partly on information from a credit reference agency. You may apply again in six months.

    Lending Services
- kind: rejection
  from: "Gégé Marchais <contact@plomberie-marchais.example.org>"
  subject: "Re: cherche place plombier"
  text: |
    bonjour désolé j ai pris quelqu un la semaine derniere bon courage a vous

    Envoyé de mon mobile
- kind: interview
  from: "Reto Zumbach <r.zumbach@aarwerk.example.org>"
  subject: "Kennenlernen Polymechaniker 100%"
  text: |
    Grüezi Herr Krasniqi

    Ihr Dossier hat uns angesprochen. Gerne würden wir Ihnen unsere Fertigung zeigen und mehr über Sie erfahren. Passt Ihnen der kommende Mittwoch um 16.00 Uhr? Besucherparkplätze finden Sie hinter Halle 2.

    Freundliche Grüsse
    Reto Zumbach
- kind: rejection
  from: "Norhaven Retail <notifications@norhaven.example.org>"
  subject: "Application status: Store Supervisor (R-20931)"
  text: |
    Dear Callum,

    We appreciate your interest in Norhaven. We have reviewed your application and will not be moving forward with it on this occasion. Due to the volume of applicants, we cannot provide individual feedback.

    Regards,
    Talent Acquisition
- kind: confirmation
  from: "Birgit Oswalder <oswalder@tauernholz.example.org>"
  subject: "Zwischenbescheid"
  text: |
    Sehr geehrter Herr Mag. Pichlbauer,

    leider dauert die Sichtung der Bewerbungen wegen der Semesterferien länger als geplant. Sie sind selbstverständlich weiterhin im Rennen. Wir melden uns spätestens Anfang März wieder bei Ihnen.

    Beste Grüße aus Bischofshofen
    Birgit Oswalder
- kind: interview
  from: "Chef Anatole Ribière <cuisine@latablegrise.example.org>"
  subject: "essai vendredi"
  text: |
    Salut Inès,

    J'ai vu ton CV pour la place de commis. Tu peux venir faire un essai vendredi sur le service du midi ? 9h par la porte de derrière, prends ta veste et tes couteaux. On discutera après.

    Anatole
- kind: other
  from: "Nele <nele.warnk@post.example.org>"
  subject: "Absage, war ja klar"
  text: |
    Hey du,

    der Verlag hat mir heute geschrieben: „Wir haben uns für eine andere Kandidatin entschieden.“ Nach zwei Gesprächen! Ich könnte heulen. Hast du heute Abend Zeit für Pommes und Jammern? Ich zahle auch.

    Nele
- kind: interview
  from: "Ledgerwick Hiring <assess@ledgerwick.example.org>"
  subject: "Next step: online exercise"
  text: |
    Hello Farah,

    As the next stage for the Graduate Analyst role, please complete our numerical and situational judgement assessments. They take about 50 minutes, and your link expires on Sunday at midnight. Let us know beforehand if you need adjustments.

    Start here: https://assess.ledgerwick.example.org/t/8841
- kind: rejection
  from: "Bäckerei Stumpfl <backstube@stumpfl.example.org>"
  subject: "Re: Verkäuferin Teilzeit"
  text: |
    Grüß Gott Frau Hadzic, die Stelle ist seit Montag schon vergeben, wir haben nur vergessen den Zettel aus dem Fenster zu nehmen. Tut mir leid. LG Resi Stumpfl
- kind: other
  from: "Mairie de Saint-Aubrac <petite-enfance@saint-aubrac.example.org>"
  subject: "Suite donnée à votre dossier"
  text: |
    Madame, Monsieur,

    La commission d'attribution s'est réunie le 14 mai. Compte tenu du nombre de demandes, nous ne pouvons pas proposer de place en crèche à Léonie pour septembre. Votre dossier reste inscrit sur liste d'attente.

    Le service petite enfance
- kind: confirmation
  from: "Gwen Pritlow <gwen@pritlowvets.example.org>"
  subject: "Re: Veterinary nurse vacancy"
  text: |
    Thanks Ellie, got your CV and both attachments opened fine. The advert runs until the 20th and I won't look at anything properly before then, so don't worry if it goes quiet for a bit.

    Gwen
- kind: interview
  from: "Talent Team Kieselgrün <talent@kieselgruen.example.org>"
  subject: "Lass uns sprechen!"
  text: |
    Hallo Timo,

    dein Lebenslauf macht uns neugierig. Im ersten Schritt würde ich gern 20 Minuten mit dir über die Rolle im Einkauf telefonieren. Such dir einfach einen Slot in meinem Kalender aus: https://termine.kieselgruen.example.org/ava

    Bis bald
    Ava
- kind: rejection
  from: "Clémence Aubertot <c.aubertot@cabinet-orsel.example.org>"
  subject: "Retour de mon client"
  text: |
    Bonjour Thibault,

    Je viens d'avoir le directeur financier au téléphone. Il a apprécié votre échange, mais son choix s'est porté sur une personne issue du secteur pharmaceutique. Je garde votre dossier sous le coude pour mes prochaines missions.

    À bientôt j'espère,
    Clémence
- kind: other
  from: "CareerLantern Weekly <news@careerlantern.example.org>"
  subject: "Invited to interview? Read this first"
  text: |
    This week: seven questions every hiring manager asks, how to reply gracefully to a rejection, and why your CV should lose its second page. Plus a reader explains how she went from teaching to data analysis at 44.

    You receive this because you subscribed. Unsubscribe at any time.
- kind: rejection
  from: "Dr. Henning Valk <valk@institut-merau.example.org>"
  subject: "Postdoc-Stelle Bodenökologie"
  text: |
    Liebe Frau Dr. Sarkis,

    das Verfahren ist inzwischen abgeschlossen. Die Kommission hat Ihren Vortrag sehr geschätzt und Sie auf Platz zwei gesetzt; der Erstplatzierte hat gestern unterschrieben. Ich hoffe, wir sehen uns im Herbst auf der Tagung.

    Herzlich
    Henning Valk
- kind: interview
  from: "Agenda Novalliance <agenda@novalliance.example.org>"
  subject: "Confirmé : entretien visio jeu. 6 juin 14:00"
  text: |
    Votre entretien pour le poste de chargé de clientèle est confirmé.

    Date : jeudi 6 juin, 14 h 00 – 14 h 45
    Avec : Sonia Belkhir, responsable de plateau
    Lien : https://visio.novalliance.example.org/k72

    Pour annuler ou déplacer ce créneau, rendez-vous dans votre espace candidat.
- kind: confirmation
  from: "Elektro Rauhut <buero@rauhut.example.org>"
  subject: "AW: Ausbildung Elektroniker"
  text: |
    Hallo Finn, deine Bewerbung ist angekommen. Der Chef ist noch bis 12. auf Montage und schaut sie sich danach an. Viele Grüße aus dem Büro, Anke
- kind: rejection
  from: "Maureen Aldous <head@stbrannock.example.org>"
  subject: "Year 4 class teacher"
  text: |
    Dear Mr Feeney,

    The governors and I completed shortlisting yesterday. The field was unusually strong, and I am sorry to say that you are not among those we will be inviting to interview. Thank you for the care you took over your letter.

    Yours sincerely,
    Maureen Aldous
- kind: other
  from: "Autohaus Gremmel <service@gremmel.example.org>"
  subject: "Ihr Termin muss verschoben werden"
  text: |
    Guten Tag Herr Lasko,

    leider ist die Wasserpumpe für Ihren Wagen noch nicht geliefert worden. Könnten Sie statt Dienstag am Freitag um 8 Uhr zu uns kommen? Ein Ersatzfahrzeug steht bereit. Bitte kurz bestätigen.

    Ihr Serviceteam
- kind: interview
  from: "Baz Whitlam <baz@whitlamscaffold.example.org>"
  subject: "Re: labourer"
  text: |
    can u come down the yard 8am weds for a chat mate, bring ur site card. Baz
- kind: confirmation
  from: "Hélène Daubrac <h.daubrac@musee-varenne.example.org>"
  subject: "RE: Où en est ma candidature ?"
  text: |
    Bonjour Madame,

    Aucune décision n'a encore été prise pour le poste de médiatrice : nous sommes toujours en train de lire les dossiers, dont le vôtre. Je reviendrai vers vous d'ici la fin du mois, quelle que soit l'issue.

    Cordialement,
    Hélène Daubrac
- kind: interview
  from: "Carola Niemetz <niemetz@praxis-am-wall.example.org>"
  subject: "Re: Re: Termin"
  text: |
    Prima, dann halten wir Montag 12:30 Uhr fest. Bitte klingeln, die Praxis ist mittags geschlossen. Frau Doktor freut sich auf Sie.

    > Vielen Dank für die Einladung zum Vorstellungsgespräch.
    > Am Freitag kann ich leider nicht, ginge auch Montag?
- kind: other
  from: "Institut Belorme <admissions@belorme.example.org>"
  subject: "Candidature bien reçue – cours du soir"
  text: |
    Bonjour,

    Nous accusons réception de votre candidature au cycle de cours du soir en histoire de l'art. Le jury pédagogique examinera les dossiers début juillet. Les frais de scolarité ne seront prélevés qu'en cas d'admission.

    Le secrétariat
- kind: rejection
  from: "Ravi Sundrel <ravi@pebblegrid.example.org>"
  subject: "Platform Engineer role"
  text: |
    Hi Marta,

    I wanted to tell you myself: the board froze all hiring on Friday, and the role you interviewed for no longer exists. That ends the process, through no fault of yours. If the budget ever comes back, you'll be the first person I write to.

    Ravi
- kind: interview
  from: "Yanis Tourrel <y.tourrel@interim-cap.example.org>"
  subject: "Tentative d'appel"
  text: |
    Bonjour,

    Je n'ai malheureusement pas réussi à vous joindre ce matin au sujet de votre candidature de cariste. Quand pourrais-je vous appeler pour un entretien d'une quinzaine de minutes ? Je suis à l'agence demain jusqu'à 18 h.

    Yanis
- kind: rejection
  from: "HR Glarnova AG <hr@glarnova.example.org>"
  subject: "Ihr Dossier"
  text: |
    Guten Tag Frau Bürgisser

    Besten Dank für Ihr Interesse an der Funktion Sachbearbeiterin Export. Wir haben Bewerbungen erhalten, die unserem Anforderungsprofil noch etwas genauer entsprechen, und konzentrieren uns nun auf diese. Für Ihre berufliche Zukunft wünschen wir Ihnen gutes Gelingen.

    Freundliche Grüsse
    Human Resources
- kind: confirmation
  from: "Tollbury County Jobs <jobs@tollbury.example.org>"
  subject: "Application 77412 submitted"
  text: |
    This message confirms that your application for Library Assistant II was submitted on 03/14 at 4:52 PM. Applications are screened for minimum qualifications after the posting closes. Incomplete applications will be rejected. You can check your status through the applicant portal.

    Tollbury County is an equal opportunity employer.
- kind: other
  from: "Karriereforum Nord <einladung@karriereforum-nord.example.org>"
  subject: "Einladung: Souverän im Vorstellungsgespräch"
  text: |
    Hallo,

    wir laden dich herzlich zu unserem kostenlosen Webinar am 23. April um 18 Uhr ein. Eine ehemalige Personalchefin verrät, worauf es in den ersten fünf Minuten ankommt. Die Plätze sind begrenzt, melde dich gleich an.

    Newsletter abbestellen
- kind: interview
  from: "Lorna Pask <l.pask@hearthwell-care.example.org>"
  subject: "Support worker - your interview"
  text: |
    Dear Blessing,

    I'm pleased to say you have been shortlisted. We have booked you in for 10.15 on 9 May at Hearthwell House. Please bring photo ID and proof of your right to work. Two of our residents will join the panel.

    Kind regards,
    Lorna
- kind: rejection
  from: "Fondation Rivelac <emploi@rivelac.example.org>"
  subject: "Votre postulation"
  text: |
    Madame,

    Votre offre de services pour le poste d'éducatrice à 80 % nous est bien parvenue et nous vous en remercions. Notre choix s'est toutefois arrêté sur une autre personne. Vos documents seront détruits conformément à nos directives.

    Veuillez recevoir nos salutations les meilleures.
- kind: confirmation
  from: "Mohnfeld Jobs <noreply@mohnfeld.example.org>"
  subject: "Juhu, Post von dir!"
  text: |
    Hey Samira,

    deine Bewerbung als Barista ist sicher bei uns gelandet. So geht's weiter: Wir lesen alles in Ruhe, und wenn es passt, laden wir dich zum Kennenlernen ein. Auch bei einer Absage hörst du von uns, versprochen.

    Deine Mohnfeld-Crew
- kind: other
  from: "Pinecroft Cabins <stay@pinecroft.example.org>"
  subject: "We're sorry - booking 5520"
  text: |
    Dear Ms Hartigan,

    We regret to inform you that we cannot honour your reservation for 14-17 November, as storm damage has closed the access road. Your deposit will be refunded within five working days. We hope to welcome you another time.
- kind: interview
  from: "Ausbildung Verrano Bank <ausbildung@verrano.example.org>"
  subject: "Du bist eine Runde weiter"
  text: |
    Hallo Emre,

    den Onlinetest hast du geschafft! Jetzt erwartet dich unser Auswahltag am 7. November von 9 bis 15 Uhr mit Gruppenübung, Rollenspiel und Einzelgespräch. Fürs Mittagessen sorgen wir. Sag uns bitte bis Montag, ob du dabei bist.

    Dein Ausbildungsteam
- kind: other
  from: "Baptiste <bapt.lorrain@courrier.example.org>"
  subject: "J'ai décroché un entretien !!"
  text: |
    Coucou,

    Tu te souviens de la boîte de jeux vidéo à Lyon ? Ils veulent me voir jeudi à 14 h ! Je stresse à mort. Tu pourrais me prêter ta veste bleue et garder le chat mercredi soir ?

    Bises
- kind: rejection
  from: "Jörg Tessmer <tessmer@spedition-tessmer.example.org>"
  subject: "AW: Bewerbung Kraftfahrer"
  text: |
    Hallo Herr Wojcik,

    ohne CE und ADR-Schein kann ich Sie bei uns nicht einsetzen, wir fahren fast nur Tank. Daher wird das nichts.

    Gruß Tessmer

    > Über eine Einladung zu einem persönlichen Gespräch freue ich mich sehr.
- kind: confirmation
  from: "Transports Lagardelle <rh@lagardelle.example.org>"
  subject: "Accusé de réception"
  text: |
    Monsieur,

    Votre CV et votre lettre pour le poste de conducteur de car ont été transmis au responsable du dépôt d'Albi, qui les examinera prochainement. Il est inutile de renouveler votre envoi.

    Salutations distinguées,
    Le secrétariat RH
- kind: interview
  from: "Simone Achterberg <simone@vantrelle.example.org>"
  subject: "Final round"
  text: |
    Hi Luis,

    The team really enjoyed last week. The only thing left is 45 minutes with our COO, mostly about how you'd build out the sales team. She has openings Thursday at 9:30 or 4:00 Eastern. Which should I hold for you?

    Simone
- kind: interview
  from: "Hotel Zirbenhof <direktion@zirbenhof.example.org>"
  subject: "Wintersaison Rezeption"
  text: |
    Liebe Frau Kovács,

    danke für Ihre nette Bewerbung! Da die Anreise aus Győr doch weit ist, schlage ich vor, dass wir uns zuerst per Video unterhalten. Ginge es sich bei Ihnen am Dienstag gegen 14 Uhr aus?

    Herzliche Grüße aus Tirol
    Vroni Gstreiner
- kind: other
  from: "Ashgrove Arts Fund <grants@ashgrovefund.example.org>"
  subject: "Outcome of your application"
  text: |
    Dear Tomasz,

    We received 412 applications this round and could fund only 18. Unfortunately your community mural project was not selected for a grant. The panel admired its ambition, and you are welcome to reapply in the spring.

    Grants Office
- kind: rejection
  from: "Pauline Esquerré <pauline@atelier-mirabeau.example.org>"
  subject: "Suite à ta journée d'essai"
  text: |
    Bonjour Zoé,

    Merci encore d'être venue samedi. On en a reparlé avec l'équipe et on va s'arrêter là : il nous faut quelqu'un de tout de suite autonome sur les bouquets de mariée. Ta journée te sera bien sûr payée.

    Belle continuation,
    Pauline
- kind: confirmation
  from: "Landesamt für Vermessung <karriere@lav-portal.example.org>"
  subject: "Ihre Bewerbung, Az. 14-0302/88"
  text: |
    Sehr geehrter Herr Brodka,

    hiermit wird der fristgerechte Eingang Ihrer Bewerbung bestätigt. Die Auswahlgespräche finden voraussichtlich in der 24. Kalenderwoche statt. Sofern Sie in die engere Wahl kommen, erhalten Sie eine gesonderte Nachricht. Von Sachstandsanfragen bitten wir abzusehen.

    Dieses Schreiben wurde maschinell erstellt.
- kind: rejection
  from: "Dee Harkness <dee@thecopperhen.example.org>"
  subject: "Re: bar job"
  text: |
    Hiya, all staffed up for summer now sorry! Try the place on the quay, think they're still looking. Dee x
- kind: interview
  from: "Centre hospitalier de Brévane <drh@ch-brevane.example.org>"
  subject: "Convocation"
  text: |
    Madame,

    Dans le cadre du recrutement d'une aide-soignante en gériatrie, vous êtes priée de vous présenter le 17 octobre à 11 h, bâtiment C, devant la cadre de santé. Munissez-vous de votre diplôme et d'une pièce d'identité. Toute absence vaudra désistement.

    La Direction des ressources humaines
- kind: other
  from: "Kita Wiesenknirpse <leitung@wiesenknirpse.example.org>"
  subject: "Einladung zum Kennenlerngespräch"
  text: |
    Liebe Familie Oduya,

    wir möchten Sie und Ihren Sohn gern kennenlernen und über die Eingewöhnung sprechen. Passt Ihnen der 4. Juni um 15 Uhr? Bringen Sie bitte das gelbe Heft und den Impfpass mit.

    Viele Grüße
    Marion Telke
- kind: rejection
  from: "Ostrand Versicherungen Karriere <karriere@ostrand.example.org>"
  subject: "Rückmeldung zum Assessment-Center"
  text: |
    Sehr geehrte Frau Lindqvist,

    Sie haben einen langen Tag mit uns verbracht, dafür danken wir Ihnen. In der Gesamtschau der Übungen hat es für einen Platz im Traineeprogramm knapp nicht gereicht. Ihre Fahrtkosten können Sie mit dem beigefügten Formular einreichen.

    Mit besten Grüßen
    Nachwuchsentwicklung

    Ostrand Versicherungen AG, Sitz Kiel. Diese Nachricht ist vertraulich.
- kind: confirmation
  from: "Léo de Papotine <jobs@papotine.example.org>"
  subject: "Bien reçu, merci !"
  text: |
    Hello Manon,

    Ta candidature pour le poste de community manager est entre de bonnes mains. On lit tout, vraiment, donc laisse-nous une dizaine de jours. En attendant, tu peux découvrir les coulisses de l'équipe sur notre blog.

    Léo
- kind: interview
  from: "Kestrel Rail Resourcing <resourcing@kestrelrail.example.org>"
  subject: "Trainee Conductor: book your session"
  text: |
    Dear Mr Adeyemo,

    Places at our Doncaster assessment centre are now open for you to book. The morning includes a concentration test, a customer role play and a short interview. Log in within five days to choose a date, or your application will be withdrawn.

    Resourcing Team
- kind: interview
  from: "Salon Haarwerk Mira <mira@haarwerk-mira.example.org>"
  subject: "Probetag?"
  text: |
    Hi Jessi, deine Fotos gefallen mir total, vor allem die Balayage. Magst du nächsten Samstag mal ein paar Stunden mitarbeiten, damit wir sehen ob es passt? Gern mit eigenem Modell. Start wäre 9 Uhr. LG Mira
- kind: other
  from: "Garage Pradelle <atelier@pradelle.example.org>"
  subject: "Entretien du 22 mai"
  text: |
    Bonjour Monsieur Naudin,

    Votre entretien est bien programmé le 22 mai à 8 h 30 : vidange, filtres et contrôle des freins. Présentez-vous à l'accueil avec la carte grise. Le véhicule sera prêt vers 16 h.

    L'équipe atelier
- kind: rejection
  from: "Halcyon Biologics <talent@halcyonbio.example.org>"
  subject: "Thank you for your interest"
  text: |
    Dear Wen,

    The QC Technician requisition has now been filled and your candidacy has been closed in our system. Your profile will remain in our database for twelve months, and we encourage you to set up alerts for future openings.

    Halcyon Biologics Talent Acquisition
    Privacy notice | Manage my data
- kind: confirmation
  from: "Nadja Flühmann <n.fluehmann@seeblick-spitex.example.org>"
  subject: "Besten Dank für Ihre Unterlagen"
  text: |
    Grüezi Frau Amrein

    Wir haben Ihr Bewerbungsdossier erhalten und prüfen es gerne. Es fehlt noch das Arbeitszeugnis Ihrer letzten Stelle; dürfen wir Sie bitten, dieses nachzureichen? Nach den Sportferien hören Sie wieder von uns.

    Freundliche Grüsse
    Nadja Flühmann
- kind: interview
  from: "Olivier Sénac <o.senac@betonsud.example.org>"
  subject: "Annulation de lundi"
  text: |
    Bonjour Monsieur Diarra,

    Je suis au regret d'annuler notre entretien de lundi, un incident m'oblige à être sur un chantier. Je vous propose de le reporter à mercredi, même heure. Le poste de chef d'équipe est toujours ouvert, rassurez-vous.

    Olivier Sénac
- kind: rejection
  from: "Kanzlei Wehrle & Sand <sand@wehrle-sand.example.org>"
  subject: "Ihre Initiativbewerbung"
  text: |
    Sehr geehrter Herr Kollege,

    Ihre Zeilen habe ich mit Interesse gelesen. Unser arbeitsrechtliches Dezernat ist allerdings auf absehbare Zeit vollständig besetzt, und eine Erweiterung planen wir nicht. Bei Ihren Examensnoten werden Sie gewiss rasch andernorts fündig.

    Mit kollegialen Grüßen
    Dr. Irmgard Sand
- kind: other
  from: "Fernhill Primary <office@fernhillprimary.example.org>"
  subject: "Parent-teacher interviews: choose a time"
  text: |
    Dear families,

    Bookings for Term 2 parent-teacher interviews are now open. Each slot lasts ten minutes and can be in person or by phone. Please pick a time with your child's teacher by Friday. The car park will be closed that afternoon.

    School Office
- kind: confirmation
  from: "Imogen Strake <imogen@strakesearch.example.org>"
  subject: "No news yet"
  text: |
    Hi Paul,

    Just so you're not left wondering over the weekend: your CV is still with the client for the Financial Controller job. They haven't ruled anyone in or out. I'm chasing on Tuesday and will pass on whatever I hear.

    Imogen
- kind: interview
  from: "Recruiting Teravolt <recruiting@teravolt.example.org>"
  subject: "Einladung: Fachinterview SPS-Programmierung @ Mi 10:00"
  text: |
    Sie wurden zu einer Besprechung eingeladen.

    Wann: Mittwoch, 15. Mai, 10:00–11:00 Uhr
    Wo: online
    Teilnehmende: K. Marquardt (Teamleitung), S. Öztan (HR), Bewerber D. Fiala
    Agenda: Vorstellung, Werdegang, kurze Fachaufgabe, Ihre Fragen

    Annehmen | Mit Vorbehalt | Ablehnen
- kind: rejection
  from: "Carrières Hyperlune <noreply@hyperlune.example.org>"
  subject: "Des nouvelles de votre candidature"
  text: |
    Bonjour Sofiane,

    Merci d'avoir postulé comme employé de rayon dans notre magasin de Béziers. D'autres profils correspondant davantage à nos attentes, nous avons choisi de poursuivre avec eux. Retrouvez toutes nos offres sur notre site.

    Ce message est automatique, merci de ne pas y répondre.
- kind: other
  from: "Nordquell Leben <antrag@nordquell.example.org>"
  subject: "Ihr Antrag auf Berufsunfähigkeitsschutz"
  text: |
    Sehr geehrter Herr Maibach,

    wir haben Ihre Angaben eingehend geprüft. Aufgrund der genannten Vorerkrankungen können wir Ihnen leider keinen Vertrag anbieten. Wir bedauern, Ihnen keine bessere Nachricht geben zu können, und danken für Ihr Vertrauen.

    Abteilung Risikoprüfung
- kind: interview
  from: "Nadia Ferhani <nadia@codaline.example.org>"
  subject: "Étape suivante : test technique"
  text: |
    Salut Hugo,

    Très bons retours sur notre premier échange ! La suite, c'est une session de pair programming d'1 h 30 avec deux devs de l'équipe. Rien à préparer. Tu me donnes deux ou trois dispos la semaine prochaine ?

    Nadia
- kind: rejection
  from: "Tischlerei Ohm <ohm@tischlerei-ohm.example.org>"
  subject: "Lehrstelle"
  text: |
    Hallo Paul, wir nehmen dieses Jahr nur einen Lehrling und das ist jetzt der Junge geworden der schon Praktikum bei uns gemacht hat. Kopf hoch, frag mal bei der Innung. Gruss H. Ohm
- kind: interview
  from: "Carmen Ybarra <carmen@sunmesa-dental.example.org>"
  subject: "Working interview Friday?"
  text: |
    Hi Kayla,

    Dr. Lunt liked your resume and would love to have you spend Friday morning with us, 8 to noon, paid. Wear scrubs and bring a copy of your hygienist license. Does that work with your schedule?

    Carmen, Office Manager
- kind: confirmation
  from: "Jobportal Stellenanker <service@stellenanker.example.org>"
  subject: "Bewerbung an Rieder Kunststoffe übermittelt"
  text: |
    Hallo Goran,

    deine Bewerbung als Maschinenbediener (m/w/d) wurde erfolgreich an Rieder Kunststoffe gesendet. Übermittelt wurden dein Lebenslauf und zwei Zeugnisse. Das Unternehmen meldet sich direkt bei dir. Den Stand siehst du unter „Meine Bewerbungen“.

    Wir drücken die Daumen!
- kind: other
  from: "Agence Toits d'Anjou <location@toitsdanjou.example.org>"
  subject: "Votre candidature pour le T2 rue Bressigny"
  text: |
    Bonjour,

    Le propriétaire a retenu un autre dossier que le vôtre pour cet appartement. Nous en sommes désolés. Avec votre accord, nous conservons vos justificatifs trois mois afin de vous proposer d'autres logements.

    Le service location
- kind: rejection
  from: "Fiona Garrack <f.garrack@lochside-trust.example.org>"
  subject: "Re: Any update?"
  text: |
    Dear Sam,

    Apologies, you should have heard from us weeks ago. We appointed an internal colleague to the fundraising post and she started on Monday. Thank you for your patience.

    Fiona

    > I enjoyed my interview on the 3rd and wondered
    > whether you could tell me about next steps.
- kind: interview
  from: "Malte Rönnau <roennau@perso-kontor.example.org>"
  subject: "Andere Stelle, gleicher Kunde"
  text: |
    Guten Tag Frau Celik,

    die Position in der Kreditorenbuchhaltung ist leider schon weg. Mein Kunde möchte Sie aber unbedingt für die Lohnbuchhaltung kennenlernen und hat Donnerstag, 11 Uhr, für ein Gespräch reserviert. Darf ich für Sie zusagen?

    Viele Grüße
    Malte Rönnau
- kind: confirmation
  from: "Ville de Montclarel <recrutement@montclarel.example.org>"
  subject: "Candidature n° 2291 – agent des espaces verts"
  text: |
    Monsieur,

    J'ai l'honneur d'accuser réception de votre courrier du 3 février. Votre demande d'emploi fait actuellement l'objet d'une instruction par mes services. Seuls les candidats présélectionnés seront convoqués devant le jury.

    Pour le Maire et par délégation,
    L'adjointe au personnel
- kind: other
  from: "Radladen Speiche Online <shop@speiche.example.org>"
  subject: "Bestellung 40877 storniert"
  text: |
    Hallo Katrin,

    leider müssen wir dir mitteilen, dass der Gepäckträger nicht mehr lieferbar ist. Wir haben die Position storniert und 49,90 Euro zurückgebucht. Danke für dein Interesse und dein Verständnis, wir hoffen, es klappt beim nächsten Mal.
- kind: interview
  from: "Ferme des Trois Saules <contact@troissaules.example.org>"
  subject: "Re: saison maraichage"
  text: |
    Bonjour passez donc a la ferme demain vers 17h apres la récolte, on fera connaissance et on parlera du boulot. Prenez des bottes. Martine
- kind: rejection
  from: "Personal Donaulicht <personal@donaulicht.example.org>"
  subject: "Ihre Bewerbung vom 9. Jänner"
  text: |
    Sehr geehrte Frau Ing. Wallnöfer,

    die Entscheidung ist uns nicht leichtgefallen, sie ist jedoch zugunsten eines Mitbewerbers ausgefallen. Gerne würden wir Ihre Unterlagen ein Jahr lang in Evidenz halten. Sollten Sie das nicht wünschen, genügt eine kurze Nachricht.

    Mit freundlichen Grüßen
    Mag. Florian Ebster
- kind: confirmation
  from: "Orbury Airways Careers <careers@orburyair.example.org>"
  subject: "Cabin Crew - we're still reviewing"
  text: |
    Hello Aoife,

    We've had an extraordinary response to this campaign and unfortunately it's taking longer than we promised to get through everyone. Your application remains active and there's nothing you need to do. Expect an update by the end of October.

    Crew Recruitment
- kind: other
  from: "Jo Pellam <jo.pellam@mailbox.example.org>"
  subject: "interviewing all week, send help"
  text: |
    Sorry I've been useless at replying. We're hiring my replacement and I've sat through eleven interviews since Monday, and now I get to write the rejection letters too. Still on for the pub quiz Thursday at 7? I need it.

    Jo
- kind: rejection
  from: "Marc Delvigne <m.delvigne@brasserie-hautfays.example.org>"
  subject: "Poste de délégué commercial"
  text: |
    Bonjour Monsieur Wauters,

    Notre rencontre fut très agréable. La maîtrise du néerlandais étant cependant indispensable pour ce secteur, il ne nous est pas possible de vous confier la fonction. Je vous souhaite de trouver rapidement un employeur à la hauteur de votre énergie.

    Bien à vous,
    Marc Delvigne
- kind: interview
  from: "Grundschule am Erlenbach <schulleitung@gs-erlenbach.example.org>"
  subject: "Hospitation im Ganztag"
  text: |
    Liebe Frau Winterhoff,

    bevor wir über die Erzieherstelle entscheiden, möchten wir Sie einen Nachmittag in der Gruppe erleben. Wie wäre der 11. September ab 12 Uhr? Bereiten Sie gern ein kleines Spielangebot vor. Anschließend setzen wir uns zusammen.

    Herzliche Grüße
    U. Kampe
- kind: other
  from: "Stiftung Weitblick Süd <stipendien@weitblick-sued.example.org>"
  subject: "Ihre Bewerbung ist eingegangen"
  text: |
    Liebe Frau Tran,

    vielen Dank für Ihre Bewerbung um ein Studienstipendium. Motivationsschreiben, Notenübersicht und Gutachten liegen vollständig vor. Der Auswahlausschuss tagt im Juli; über eine Förderung informieren wir Sie danach schriftlich.

    Ihr Stipendienbüro
- kind: interview
  from: "Prof. Alan Merriden <a.merriden@wexcombe.example.org>"
  subject: "Lectureship in Modern History - campus visit"
  text: |
    Dear Dr Osei,

    The search committee would be delighted to welcome you on 26 January. The day comprises a twenty-minute research talk, lunch with colleagues and a formal panel in the afternoon. We will cover rail travel and one night's accommodation.

    Best wishes,
    Alan Merriden
- kind: confirmation
  from: "Boucherie Castagnet <boucherie@castagnet.example.org>"
  subject: "Re: candidature apprenti"
  text: |
    Bien recu ton CV merci. Je regarde ça apres les fêtes là on est sous l'eau. P. Castagnet
- kind: rejection
  from: "People Team Wolkenwerft <people@wolkenwerft.example.org>"
  subject: "Deine Coding Challenge"
  text: |
    Hi Arne,

    zwei Kolleginnen haben sich deine Lösung angesehen. Die Struktur fanden sie sauber, bei Tests und Fehlerbehandlung erwarten wir auf Senior-Level aber mehr. Deshalb endet unser gemeinsamer Prozess an dieser Stelle. In einem Jahr darfst du es sehr gern wieder versuchen.

    Liebe Grüße
    Ronja
- kind: other
  from: "Panel Opinia <etudes@opinia.example.org>"
  subject: "Votre profil a été sélectionné"
  text: |
    Bonjour,

    Nous vous invitons à un entretien de 30 minutes en visio sur vos habitudes de petit-déjeuner, dans le cadre d'une étude de consommateurs. Un bon d'achat de 20 € vous sera offert. Choisissez votre créneau avant vendredi.

    Se désinscrire du panel
- kind: rejection
  from: "Grant Eberly <geberly@redbutte-energy.example.org>"
  subject: "Field Engineer"
  text: |
    Anika,

    I checked with our legal team and we can't sponsor a visa for this position, which means I have to take you out of the running. I wish the answer were different; your background is exactly what we look for.

    Grant
- kind: interview
  from: "Sécurité Vigilane <planning@vigilane.example.org>"
  subject: "Rappel : c'est demain"
  text: |
    Bonjour M. Koné,

    Nous vous attendons demain à 9 h pour la session de recrutement des agents de sécurité : présentation de l'entreprise, test écrit puis entretien individuel. N'oubliez pas votre carte professionnelle. Accès par le tram B, arrêt Les Forges.
- kind: confirmation
  from: "Thea Lubitz <lubitz@buchhaus-karg.example.org>"
  subject: "Re: Danke für das Gespräch"
  text: |
    Liebe Frau Simic,

    auch uns hat der Austausch gefallen. Entschieden ist noch nichts, wir beraten intern noch über alle Bewerbungen für die Filialleitung. Bitte geben Sie uns Zeit bis Ende nächster Woche.

    Viele Grüße
    Thea Lubitz
- kind: other
  from: "Larkfield Lettings <viewings@larkfield.example.org>"
  subject: "We'd like to meet you"
  text: |
    Hi Connor,

    Thanks for your application for 6 Tanner's Row. The landlady likes to meet prospective tenants before deciding. Could you come to the flat on Saturday at 11? Please bring ID and three recent payslips.

    Megan
- kind: interview
  from: "Gebäudedienste Blankwerk <einsatz@blankwerk.example.org>"
  subject: "Arbeit Reinigung"
  text: |
    Guten Tag Frau Popova,
    bitte kommen Sie am Montag um 10 Uhr in unser Büro, Hafenstraße 8. Wir möchten mit Ihnen über die Stelle sprechen. Bitte Ausweis und Arbeitserlaubnis mitbringen. Sie können gern jemanden zum Übersetzen mitnehmen.
    Danke, Frau Riek
- kind: rejection
  from: "Éditions du Héron Gris <stages@herongris.example.org>"
  subject: "Re : Candidature spontanée"
  text: |
    Chère Madame,

    Votre lettre nous a touchés. Nous ne sommes hélas que quatre et aucune embauche n'est envisagée, ni cette année ni la suivante. Puissiez-vous trouver une maison qui saura profiter de vos talents de correctrice.

    Amicalement,
    Odile Farran
- kind: confirmation
  from: "Mossgate Foods HR <hr@mossgate.example.org>"
  subject: "Automatic reply: Night shift packer"
  text: |
    Thank you for sending us your CV. Every application is looked at by the site team. If you have not heard from us within 21 days, please assume that you have been unsuccessful on this occasion.

    Mossgate Foods Ltd, registered in England and Wales.
- kind: other
  from: "Jobkompass Magazin <post@jobkompass.example.org>"
  subject: "Schon wieder eine Absage? Das steckt dahinter"
  text: |
    „Leider müssen wir Ihnen mitteilen …“ – diesen Satz kennt fast jeder. In dieser Ausgabe erklären drei Recruiter, warum sie selten Gründe nennen. Außerdem: der große Gehaltsreport Handwerk und fünf Vorlagen fürs Nachhaken.

    Im Browser lesen | Abmelden
- kind: interview
  from: "Dr. Ansgar Plewe <plewe@ib-plewe.example.org>"
  subject: "Zweite Runde"
  text: |
    Sehr geehrter Herr Haddadi,

    unser erstes Treffen hat einen guten Eindruck hinterlassen. Nun möchte auch mein Partner Sie sprechen, dabei soll es um Tragwerksprojekte und Ihre Gehaltsvorstellung gehen. Nennen Sie mir doch bitte zwei Nachmittage in KW 41.

    Beste Grüße
    Plewe
- kind: confirmation
  from: "Groupe Aldérys <talents@alderys.example.org>"
  subject: "Votre parcours candidat commence ici"
  text: |
    Bonjour Élise,

    Merci d'avoir postulé à l'offre Contrôleur de gestion H/F. Votre dossier va être étudié. S'il est sélectionné, notre processus comprend un échange téléphonique, un entretien avec le manager et une étude de cas.

    Vos données sont conservées deux ans. Pour exercer vos droits : dpo@alderys.example.org
- kind: rejection
  from: "Kreisverwaltung Obermark <personal@obermark.example.org>"
  subject: "Stellenausschreibung Sachbearbeitung Wohngeld"
  text: |
    Sehr geehrter Herr Nowotny,

    nach dem Grundsatz der Bestenauslese ist beabsichtigt, die Stelle nach Ablauf von zwei Wochen einer Mitbewerberin zu übertragen. Ihrer Bewerbung konnte somit nicht entsprochen werden. Ihre Unterlagen werden nach sechs Monaten gelöscht.

    Mit freundlichen Grüßen
    Im Auftrag
    Gerstl
- kind: interview
  from: "Tess Ormond <tess@wildthyme-kitchen.example.org>"
  subject: "Saturday"
  text: |
    Hey Marco, thanks for dropping your CV in. Fancy doing a few hours on the grill this Saturday so we can see how you get on? 4 til 8, we'll feed you after. Whites provided. Tess
- kind: other
  from: "Raiffa Bank Mürztal <beratung@raiffa-muerztal.example.org>"
  subject: "Einladung zum persönlichen Gespräch"
  text: |
    Sehr geehrte Frau Leitgeb,

    als Ihr neuer Betreuer möchte ich mich gerne vorstellen und mit Ihnen über Ihren auslaufenden Bausparvertrag sprechen. Hätten Sie am Donnerstag um 15 Uhr Zeit, in die Filiale zu kommen?

    Freundliche Grüße
    Lukas Prettner
- kind: rejection
  from: "Amandine Roussac <amandine@kiwano-app.example.org>"
  subject: "Kiwano x toi"
  text: |
    Hello Jules,

    Merci pour l'énergie mise dans le cas pratique. Après débrief, ce sera un non pour cette fois : on cherche un profil plus senior, capable de porter seul la roadmap. Restons en contact, la boîte grandit vite !

    Amandine
- kind: interview
  from: "Pflegeheim St. Odilia <pdl@st-odilia.example.org>"
  subject: "Terminänderung wegen Norovirus"
  text: |
    Sehr geehrter Herr Mensah,

    bedauerlicherweise ist unser Haus zurzeit für Besucher gesperrt, den Termin vor Ort müssen wir daher absagen. Ihr Bewerbungsgespräch führen wir stattdessen zur selben Uhrzeit telefonisch. Ich rufe Sie am Dienstag um 13 Uhr an.

    Schwester Benedikta
- kind: confirmation
  from: "Harlan & Voss Recruiting <recruiting@harlanvoss.example.org>"
  subject: "Paralegal position"
  text: |
    Dear Ms. Delacroix,

    This is to acknowledge receipt of your résumé, cover letter and writing sample. They have been circulated to the hiring partners in our litigation group. We will write again once their review is complete.

    Sincerely,
    Edith Crane
    Legal Recruiting Coordinator
- kind: other
  from: "Crédit Valmont <prets@creditvalmont.example.org>"
  subject: "Réponse à votre demande"
  text: |
    Monsieur,

    Après étude attentive de votre dossier, nous ne pouvons donner une suite favorable à votre demande de prêt immobilier, votre taux d'endettement dépassant le seuil autorisé. Vous trouverez ci-joint l'attestation de refus à remettre au notaire.

    Votre conseillère
- kind: rejection
  from: "Noor Halabi <noor@tinderbox-studio.example.org>"
  subject: "Your portfolio"
  text: |
    Hi Felix,

    There's a lot to love in here, especially the book covers. For this hire, though, we've gone in a different direction, with someone whose work is mostly packaging. Keep making things, and I hope our paths cross down the line.

    Noor
- kind: interview
  from: "Sandrine Pujolle <s.pujolle@optique-clairval.example.org>"
  subject: "RE: RE: Opticien Nîmes"
  text: |
    C'est noté pour jeudi 18 h 30, après la fermeture. Demandez-moi en arrivant.

    Sandrine

    > Bonjour, merci pour votre proposition d'entretien. Étant encore
    > en poste, je ne peux malheureusement pas me libérer en journée.
- kind: rejection
  from: "Gasthof Zum Rappen <wirt@zum-rappen.example.org>"
  subject: "wegen Probearbeiten gestern"
  text: |
    Servus Dani, hab mit der Küche geredet. Du warst fleißig aber vom Tempo her passts einfach nicht zu uns, wir lassen es lieber. Geld für gestern kannst dir an der Theke abholen. Sepp
- kind: confirmation
  from: "Lumatec Bewerbermanagement <system@lumatec.example.org>"
  subject: "Statusänderung: In Prüfung"
  text: |
    Guten Tag Ines Barkow,

    der Status Ihrer Bewerbung „Technische Redakteurin (Job-ID 5512)“ hat sich geändert.

    Bisher: Eingegangen
    Neu: In Prüfung durch den Fachbereich

    Sie müssen nichts weiter tun. Bitte antworten Sie nicht auf diese automatisch erzeugte Nachricht.
- kind: interview
  from: "Northwick Mutual Talent <video@northwickmutual.example.org>"
  subject: "Record your answers by 12 June"
  text: |
    Hi Jasmine,

    We'd like to hear more from you about the Claims Handler role. Our first stage is a recorded video interview: five questions, two minutes each, with one practice go. Find somewhere quiet and use the personal link below.

    https://video.northwickmutual.example.org/j/3391
- kind: other
  from: "Bramley Road Surgery <appointments@bramleysurgery.example.org>"
  subject: "Telephone assessment booked"
  text: |
    Dear Mr Quill,

    You have a telephone assessment with our physiotherapist on Wednesday 5 March between 2pm and 3pm. The call will come from a withheld number and last about twenty minutes. If this time is unsuitable, please contact reception to rearrange.
- kind: interview
  from: "Gartenbau Lindenblatt <chef@lindenblatt.example.org>"
  subject: "Re: Bewerbung Landschaftsgärtnerin"
  text: |
    Hallo Frau Roos, klingt gut was Sie schreiben. Können sie morgen so gegen halb 5 mal im Betrieb vorbei schauen dann reden wir über alles. MfG Kettler
- kind: rejection
  from: "Lycée Sainte-Aure <direction@sainte-aure.example.org>"
  subject: "Poste de surveillant"
  text: |
    Monsieur,

    L'équipe de vie scolaire est désormais au complet pour la rentrée. Il ne sera donc pas utile de prévoir la rencontre que vous sollicitiez. Je vous remercie d'avoir pensé à notre établissement et vous souhaite un bel été.

    Le chef d'établissement
- kind: other
  from: "WG Sonnenallee <wg-vierter-stock@post.example.org>"
  subject: "Danke fürs Vorbeikommen"
  text: |
    Hi Jonas,

    war echt nett mit dir am Küchentisch! Wir haben lange diskutiert und uns am Ende für jemand anderen entschieden, das Zimmer geht an eine Freundin von Pia. Lag nicht an dir. Viel Glück bei der Suche!

    Pia, Lu und Ole
- kind: confirmation
  from: "Agence Proxitemps Lille <lille@proxitemps.example.org>"
  subject: "Offre préparateur de commandes"
  text: |
    Bonjour Dylan,

    Votre réponse à notre annonce est bien arrivée à l'agence. Une chargée de recrutement la compare en ce moment aux besoins de l'entreprise cliente. Pensez à tenir vos disponibilités à jour dans l'application.

    Votre agence Proxitemps
- kind: rejection
  from: "Public Service Recruitment <noreply@psr-jobs.example.org>"
  subject: "Policy Adviser 334190 - sift result"
  text: |
    Dear Candidate,

    Your application has been scored against the published criteria. You received 3 for your personal statement; the minimum needed to progress was 4. No further action will be taken on this application. This does not affect any other applications you have with us.
- kind: interview
  from: "Seraina Caduff <s.caduff@bergbahnen-piz.example.org>"
  subject: "Schnuppertag"
  text: |
    Hoi Nico

    Merci für deine Bewerbung als Seilbahnmechatroniker. Wir möchten dich gerne zum Schnuppern einladen, am 14. oder 21. Oktober. Treffpunkt ist um 7.45 Uhr an der Talstation. Nimm warme Kleider mit, das Zmittag offerieren wir.

    Liebe Grüsse
    Seraina
- kind: other
  from: "Salon Cap Emploi Ouest <invitation@capouest-salon.example.org>"
  subject: "Votre invitation gratuite"
  text: |
    Les 4 et 5 octobre, le parc des expositions accueille la douzième édition de notre salon. Au programme : conférences sur la reconversion, ateliers CV, photo professionnelle et village de la création d'entreprise. Téléchargez dès maintenant votre badge visiteur.

    Ne plus recevoir nos messages
- kind: rejection
  from: "Modehaus Varell <jobs@varell.example.org>"
  subject: "Schön, dass du an uns gedacht hast"
  text: |
    Liebe Aylin,

    manchmal entscheiden Kleinigkeiten. Für die Stelle im Visual Merchandising hat diesmal jemand anderes die Nase vorn. Lass dich davon nicht entmutigen, der richtige Job wartet bestimmt schon auf dich.

    Dein Varell Recruiting
    Folge uns für Einblicke hinter die Kulissen!
- kind: interview
  from: "Desmond Achike <desmond@arcline-talent.example.org>"
  subject: "They want to see you"
  text: |
    Morning Ruth,

    Just off the phone with the housebuilder. They passed on my other two candidates but want you in for the quantity surveyor job. Tuesday 3pm at their Reading office, with the commercial director. Shout if that's a problem and I'll send prep notes tonight.

    Des
- kind: confirmation
  from: "Apotheke am Mühltor <team@muehltor-apo.example.org>"
  subject: "Re: PTA in Teilzeit"
  text: |
    Liebe Frau Engelke,

    keine Sorge, Ihre Mail ist nicht verloren gegangen, sie steckte nur im Spamordner. Jetzt liegt die Bewerbung ausgedruckt bei der Chefin auf dem Tisch. Sobald sie sie gelesen hat, geben wir Bescheid.

    Viele Grüße
    S. Rohde
- kind: interview
  from: "Geneviève Thibodeau <gthibodeau@boreal-assur.example.org>"
  subject: "Invitation à une entrevue"
  text: |
    Bonjour Madame Pelchat,

    Nous aimerions vous recevoir en entrevue pour le poste d'adjointe administrative, le 9 avril en avant-midi, à nos bureaux de Lévis. Un court test de français suivra. Merci de m'indiquer par courriel l'heure qui vous convient.

    Au plaisir,
    Geneviève Thibodeau
- kind: rejection
  from: "Mick Tarrant <mick@tarrantmotors.example.org>"
  subject: "Re: MOT tester"
  text: |
    Cheers for coming in Lee. Gave it to a lad who can start straight away, couldnt wait the month. All the best

    Sent from my phone
- kind: other
  from: "Volkshochschule Eschenau <kurse@vhs-eschenau.example.org>"
  subject: "Absage: Bewerbungstraining am Samstag"
  text: |
    Sehr geehrte Teilnehmende,

    leider wurde die Mindestzahl von sechs Anmeldungen nicht erreicht, sodass der Kurs nicht stattfinden kann. Die Gebühr wird nicht abgebucht. Im Frühjahr bieten wir das Training erneut an und würden uns über Ihr Interesse freuen.

    Ihre VHS
- kind: interview
  from: "Stadtwerke Ilmbach Ausbildung <azubi@sw-ilmbach.example.org>"
  subject: "Eignungstest Fachangestellte für Bäderbetriebe"
  text: |
    Hallo Marie,

    wir möchten sehen, was du kannst: Am 18. Januar um 8 Uhr findet im Hallenbad unser Einstellungstest statt. Er besteht aus 200 Metern Schwimmen und einem schriftlichen Teil. Bring Badesachen und einen Stift mit und gib uns kurz Rückmeldung.
- kind: rejection
  from: "Laboratoires Cérane <recrutement@cerane.example.org>"
  subject: "Clôture de l'offre Technicien qualité"
  text: |
    Bonjour,

    En raison d'une réorganisation du site, le recrutement auquel vous participiez est abandonné. L'entretien prévu le 20 novembre n'aura donc pas lieu et ne sera pas reprogrammé. Nous sommes conscients de la déception occasionnée et vous remercions du temps consacré.

    Direction des ressources humaines
- kind: confirmation
  from: "Yusuf at Loopwren <yusuf@loopwren.example.org>"
  subject: "Got your take-home"
  text: |
    Hi Bea,

    Confirming that your submission came through and we can access the repo. It's now with two engineers, along with the rest of your application. They usually need about a week. Enjoy having your evenings back!

    Yusuf
- kind: other
  from: "Collège Jean-Valtat <viescolaire@valtat.example.org>"
  subject: "Demande d'entretien"
  text: |
    Madame,

    Je souhaiterais vous rencontrer afin de faire le point sur l'orientation de Mathis. Seriez-vous disponible mardi à 17 h 15 ou vendredi à 8 h ? Sa présence est souhaitable.

    Cordialement,
    M. Perrichon, professeur principal de 3e B
- kind: rejection
  from: "Katja Ambrosch <ambrosch@exec-nordlicht.example.org>"
  subject: "Mandat Werkleitung"
  text: |
    Lieber Herr Dornbusch,

    da ich Sie telefonisch nicht erreicht habe, auf diesem Weg: Der Beirat setzt die Gespräche mit zwei anderen Herren fort. Ausschlaggebend war deren Asienerfahrung. Ich habe Sie als ausgesprochen überzeugend erlebt und denke bei künftigen Mandaten an Sie.

    Ihre Katja Ambrosch
- kind: interview
  from: "Greyfriars Hospital Recruitment <recruit@greyfriars-health.example.org>"
  subject: "Change of venue - Band 5 Radiographer"
  text: |
    Dear Mr Banerjee,

    We regret that the Education Centre is unavailable on Thursday owing to a leak. Your interview will go ahead at 13:40 as planned, but in Seminar Room 2, East Wing. Please allow extra time for parking.

    Recruitment Services
- kind: confirmation
  from: "Theater am Speicher <verwaltung@speichertheater.example.org>"
  subject: "Veranstaltungstechnik – danke!"
  text: |
    Hallo Robin,

    schön, dass du bei uns arbeiten möchtest. Wir sammeln noch bis zum 30. Juni und lesen dann alle Bewerbungen gemeinsam. Wegen der Spielzeitpause verschicken wir Einladungen und Absagen erst Mitte August.

    Sommerliche Grüße
    Wiebke
- kind: interview
  from: "Rachid Benamor <rachid@ambulances-azur.example.org>"
  subject: "poste ambulancier"
  text: |
    Bjr, votre cv m'interesse. Dispo pour qu'on s'appelle ce soir vers 19h ? sinon demain midi. Cdlt Rachid
- kind: other
  from: "Wexcombe Continuing Education <admissions@wexcombe-ce.example.org>"
  subject: "Application received"
  text: |
    Dear Helen,

    Thank you for applying to the part-time Certificate in Garden Design. Our course tutors are reviewing applications now and will let you know by 1 August whether we can offer you a place. Tuition can be paid in three instalments.

    Admissions
- kind: rejection
  from: "Flinkbote Rider Team <rider@flinkbote.example.org>"
  subject: "Deine Bewerbung in Kassel"
  text: |
    Hey Omar,

    in deiner Stadt sind aktuell alle Fahrerstellen belegt, darum können wir dir keinen Job anbieten und haben deine Bewerbung geschlossen. Deine Daten löschen wir automatisch nach 90 Tagen.

    Gute Fahrt weiterhin!
- kind: interview
  from: "Sekretariat Prof. Ehrlacher <sek.ehrlacher@uni-traunfeld.example.org>"
  subject: "Hearing Universitätsassistenz"
  text: |
    Sehr geehrte Frau Moosbrugger, MSc,

    im Namen der Auswahlkommission darf ich Sie zum Hearing am 28. Feber um 10.15 Uhr bitten. Vorgesehen sind eine zehnminütige Präsentation und eine Fragerunde. Ich ersuche um Übermittlung der Folien bis zum Vortag.

    Mit besten Grüßen
    Gerlinde Url
- kind: confirmation
  from: "Aurélien Moissac <a.moissac@hotel-belrive.example.org>"
  subject: "Un peu de retard"
  text: |
    Bonjour Madame Sow,

    Nous vous avions promis une réponse pour le 15 et je regrette de ne pas pouvoir tenir ce délai. Notre directrice étant absente, l'examen des candidatures de gouvernante se prolonge. La vôtre est toujours en lice.

    Merci de votre patience,
    Aurélien Moissac
- kind: rejection
  from: "Clara Winstanley <clara@meadowlark-nursery.example.org>"
  subject: "Room leader"
  text: |
    Dear Shannon,

    The children adored your story session, and so did we. I only wish we had two vacancies. The post has been offered to another applicant, who accepted this morning. Any nursery will be lucky to have you.

    Warmly,
    Clara
- kind: other
  from: "Papa <w.hollerbach@post.example.org>"
  subject: "Und, wie wars?"
  text: |
    Hallo mein Schatz,

    Mama sagt, du hattest gestern dein Vorstellungsgespräch. Haben die sich schon gemeldet? Falls es nichts wird, nicht ärgern. Kommst du Sonntag um eins zum Essen? Dann machen wir auch gleich die Winterreifen drauf.

    Gruß Papa
- kind: interview
  from: "Ridgeback Freight <drivers@ridgeback.example.org>"
  subject: "Road test scheduled"
  text: |
    Terrence,

    You're set for a pre-hire road test and sit-down with the terminal manager on Monday 8/12 at 6:30 AM in Joplin. Bring your CDL and medical card. Check in at the guard shack. Reply YES to confirm.

    Driver Recruiting
- kind: rejection
  from: "Étude Valadon <accueil@notaires-valadon.example.org>"
  subject: "Votre courrier du 6 septembre"
  text: |
    Madame,

    Maître Valadon a pris connaissance de votre candidature aux fonctions de clerc. Vos prétentions salariales se situant nettement au-delà de ce que l'étude peut envisager, il préfère ne pas vous faire perdre votre temps et en rester là.

    Sentiments dévoués.
- kind: confirmation
  from: "Kfz Demirci <werkstatt@kfz-demirci.example.org>"
  subject: "Re: Bewerbung Mechatroniker"
  text: |
    Danke ist da. Gucke ich mir am Wochende an und melde mich dann

    Gesendet mit der Mail App
- kind: other
  from: "Mutuelle Ardelys <adhesion@ardelys.example.org>"
  subject: "Votre dossier est en cours d'étude"
  text: |
    Bonjour Madame Carrel,

    Nous avons bien reçu votre demande d'adhésion ainsi que les pièces jointes. Nos équipes l'examinent et reviendront vers vous sous dix jours ouvrés. Vos garanties santé ne débuteront qu'après acceptation.

    Le service adhésions
- kind: interview
  from: "Juna Behrendt <juna@gruenfink-ev.example.org>"
  subject: "Kaffee mit dem Team?"
  text: |
    Liebe Carlotta,

    wir haben über 90 Bewerbungen bekommen und mussten vielen absagen. Dir nicht! Wir würden dich gern am Freitag um elf in der Geschäftsstelle treffen und hören, wie du unsere Kampagnen angehen würdest. Klappt das?

    Juna
- kind: rejection
  from: "Sicherheitsdienst Argos Süd <personal@argos-sued.example.org>"
  subject: "Nicht wahrgenommener Termin"
  text: |
    Sehr geehrter Herr Pohlig,

    zum vereinbarten Vorstellungsgespräch am 3. Mai um 10 Uhr sind Sie nicht erschienen, auch eine Nachricht blieb aus. Wir sehen daher von einem neuen Termin ab und betrachten Ihre Bewerbung als erledigt.

    Personalbüro
- kind: interview
  from: "Maison Orvanne Recrutement <rh@orvanne.example.org>"
  subject: "Bonne nouvelle !"
  text: |
    Chère Lina,

    Vous faites partie des huit personnes retenues pour notre matinée de sélection des conseillers de vente, le 3 septembre à 9 h 30, avenue des Tilleuls. Mises en situation et rencontre avec la directrice de boutique sont au programme. Pouvons-nous compter sur votre présence ?
- kind: confirmation
  from: "Tidewater Aquarium <people@tidewater-aq.example.org>"
  subject: "You're in the pool!"
  text: |
    Hi Mateo,

    Thanks for diving in and applying to be an Assistant Aquarist. Real humans read every application, so give us two to three weeks. We can't interview everyone, but we promise to tell you either way.

    People & Culture
- kind: interview
  from: "Colm Devaney <colm@devaney-accounts.example.org>"
  subject: "Re: Re: Bookkeeper"
  text: |
    No bother at all, these things happen. Let's push it to half three so. Hope the little one feels better.

    Colm

    > I'm so sorry, I have to collect my son from school and
    > won't make our 1pm interview. Is later today possible?
- kind: other
  from: "Wohnbaugenossenschaft Sihlmatt <vermietung@sihlmatt.example.org>"
  subject: "Eingang Ihrer Bewerbung"
  text: |
    Guten Tag Herr Vukovic

    Wir bestätigen den Erhalt Ihrer Bewerbung für die 3.5-Zimmer-Wohnung samt Betreibungsauszug. Die Vermietungskommission prüft alle Dossiers bis Ende Monat. Ohne unseren Gegenbericht wurde die Wohnung anderweitig vergeben.

    Freundliche Grüsse
    Geschäftsstelle
- kind: rejection
  from: "Quanterra Recruiting <no-reply@quanterra.example.org>"
  subject: "Your Quanterra journey"
  text: |
    Hi Oleksandr,

    We know you have many choices, and we're honored you considered us. While your skills are impressive, we've decided to pursue candidates whose experience aligns more closely with the Data Scientist opening. Join our talent community to hear about webinars and new roles.

    Quanterra Recruiting
- kind: interview
  from: "Crèche Les Lucioles <direction@lucioles.example.org>"
  subject: "Poste d'auxiliaire de puériculture"
  text: |
    Bonjour Madame Aït-Ali,

    Nous avons bien reçu votre candidature et je vous en remercie. Je vous propose de venir en parler lundi à 13 h 30, pendant la sieste des enfants. Vous rencontrerez aussi notre éducatrice. Sonnez au portillon vert.

    Florence Mazet
- kind: confirmation
  from: "Personalabteilung Brunnthal Chemie <hr@brunnthal-chemie.example.org>"
  subject: "Chemielaborant (m/w/d) – Ihre Nachfrage"
  text: |
    Sehr geehrter Herr Aksoy,

    nein, unser Schweigen ist keine Absage. Die Laborleitung hat die Auswahl noch nicht abgeschlossen, und Ihre Bewerbung wird weiterhin berücksichtigt. Einen genauen Zeitpunkt kann ich Ihnen leider noch nicht nennen.

    Freundliche Grüße
    Petra Wiegel
- kind: rejection
  from: "Domaine de la Combe Rousse <vignes@comberousse.example.org>"
  subject: "Re: vendanges"
  text: |
    Bonjour, l'équipe est déja faite pour cette année, petite récolte à cause du gel. Retentez en juin prochain. Cdt
- kind: interview
  from: "Steuerbüro Hanke <kanzlei@stb-hanke.example.org>"
  subject: "Anfahrt und Ablauf für Mittwoch"
  text: |
    Guten Tag Frau Lorenzen,

    wie eben am Telefon besprochen, erwarten wir Sie am Mittwoch um 16 Uhr. Zunächst unterhalten Sie sich mit Herrn Hanke über die Stelle, danach zeigt Ihnen eine Kollegin den möglichen Arbeitsplatz. Parken können Sie im Hof.

    Freundliche Grüße
    I. Matz
- kind: other
  from: "Copperline Review <editors@copperline.example.org>"
  subject: "Your submission"
  text: |
    Dear Rowan,

    Thank you for letting us read "The Salt Orchard". Although the story reached our final round, it isn't the right fit for the winter issue. We wish you the best of luck placing it elsewhere.

    The Editors
- kind: rejection
  from: "Zahnarztpraxis Dr. Feldkamp <praxis@dr-feldkamp.example.org>"
  subject: "Unser Gespräch vom Montag"
  text: |
    Liebe Frau Basler,

    menschlich hätte es wunderbar gepasst. Wir brauchen aber jemanden für die Nachmittage, und da Sie nur vormittags arbeiten können, kommen wir wohl nicht zusammen. Ihre Mappe schicken wir Ihnen mit der Post zurück.

    Alles Liebe für Sie und Ihre Familie
    Anne Feldkamp
- kind: interview
  from: "Scheduling at Fernpath <scheduling@fernpath.example.org>"
  subject: "Availability request"
  text: |
    Hi Ji-woo,

    I'm coordinating your virtual onsite for the Product Designer opening. It's four sessions: portfolio walkthrough, whiteboard, cross-functional and hiring manager. Please send three half-day windows over the next two weeks, plus your time zone. We can split it over two days.

    Thanks!
    Andre
- kind: confirmation
  from: "Hôpitaux du Léman Vert <rh@lemanvert.example.org>"
  subject: "Postulation enregistrée"
  text: |
    Madame,

    Nous vous remercions de votre postulation en qualité de physiothérapeute à 60 %. L'analyse des dossiers débutera à l'échéance du délai, fixée au 31 janvier. Nous ne manquerons pas de vous renseigner sur la suite de la procédure.

    Meilleures salutations
- kind: other
  from: "Ordination Dr. Pucher <ordination@dr-pucher.example.org>"
  subject: "Vorstellung am 6. März"
  text: |
    Sehr geehrter Herr Zeiler,

    Ihre Unterlagen sind bei uns eingelangt. Wir bitten Sie zur Erstvorstellung mit Aufklärungsgespräch am 6. März um 8.40 Uhr. Bringen Sie bitte e-card, Zuweisung und die MRT-Bilder Ihres Knies mit.

    Ihr Ordinationsteam
- kind: interview
  from: "Thierry Gallouin <t.gallouin@metalouest.example.org>"
  subject: "Test de soudure"
  text: |
    Monsieur,

    Avant toute embauche nous faisons passer un essai TIG sur inox. Venez mardi à 7 h 45 à l'atelier, ça dure deux heures. On fournit la cagoule, apportez vos chaussures de sécurité et vos licences.

    T. Gallouin, chef d'atelier
- kind: rejection
  from: "Bernadette Cho <bcho@lakemont-library.example.org>"
  subject: "Archivist search"
  text: |
    Dear Mr. Villanueva,

    I am writing to let you know that our search has concluded and a new archivist will join us in September. The committee was grateful for the chance to learn about your work and wishes you a rewarding career.

    Sincerely,
    Bernadette Cho
- kind: interview
  from: "Kim von Pixelmoos <kim@pixelmoos.example.org>"
  subject: "Sorry, falsche Mail!"
  text: |
    Hi Valentin,

    die Absage von heute Morgen hat unser System versehentlich verschickt, bitte ignorier sie! Wir wollen dich nämlich sehr gern zum Interview für die Werkstudentenstelle sehen. Hast du Donnerstag um 15 Uhr Zeit?

    Peinlich berührte Grüße
    Kim
- kind: confirmation
  from: "Stonebridge Build <office@stonebridgebuild.example.org>"
  subject: "RE: Site joiner"
  text: |
    Received thanks Kieran. Have passed it to Alan who does the hiring, he's going through them all next week.

    Jackie
- kind: rejection
  from: "Banque Ormessan <alternance@ormessan.example.org>"
  subject: "Campagne alternance : résultat"
  text: |
    Bonjour Maxence,

    Vous avez passé nos tests en ligne pour le contrat de conseiller en alternance. Les résultats obtenus ne vous permettent pas d'accéder à l'étape des entretiens. Cette décision ne remet pas en cause vos qualités.

    Nous vous souhaitons une excellente année universitaire.
    L'équipe Campus
- kind: other
  from: "Stadtfest Orga Hellingen <markt@hellingen-fest.example.org>"
  subject: "Ihre Bewerbung um einen Standplatz"
  text: |
    Guten Tag Frau Merz,

    für den Adventsmarkt gab es dreimal so viele Bewerbungen wie Hütten. Ihren Stand mit Bienenwachskerzen konnten wir leider nicht berücksichtigen, da das Sortiment bereits vertreten ist. Versuchen Sie es gern im nächsten Jahr wieder.

    Das Marktteam
- kind: interview
  from: "Léonore Chabrial <leonore@agence-tamaris.example.org>"
  subject: "On se rencontre ?"
  text: |
    Bonjour Adrien,

    Ta lettre nous a fait rire, et c'est rare. On aimerait voir qui se cache derrière. Un café à l'agence mercredi vers 10 h, avec notre directeur de création ? Apporte ton book, on parlera du CDI de rédacteur.

    Léonore
- kind: confirmation
  from: "Karriere Alpenstrom <karriere@alpenstrom.example.org>"
  subject: "Danke für Ihr Interesse an Alpenstrom"
  text: |
    Sehr geehrte Frau DI Rainalter,

    Ihre Bewerbung als Netzplanerin ist gut bei uns eingelangt. Da wir jede Einreichung persönlich begutachten, ersuchen wir um Verständnis, dass dies einige Zeit beansprucht.

    Freundliche Grüße
    Team Recruiting

    Alpenstrom AG | Firmensitz Innsbruck | Informationen zum Datenschutz finden Sie auf unserer Website.
- kind: other
  from: "Camille <camille.ferreol@courrier.example.org>"
  subject: "Tr: Votre candidature"
  text: |
    Regarde ce que la médiathèque m'a répondu après trois mois... même pas mon nom correct ! Bref, je reste à la boulangerie. On se fait un ciné samedi ?

    Camille

    > Madame Ferrol, nous avons le regret de vous informer
    > que votre candidature n'a pas été retenue.
- kind: rejection
  from: "Rettungsdienst Mittelaue <personal@rd-mittelaue.example.org>"
  subject: "Auswahlverfahren Notfallsanitäter"
  text: |
    Hallo Herr Greve,

    im Sporttest haben Sie die geforderte Punktzahl nicht erreicht. Damit scheiden Sie aus dem laufenden Verfahren aus; der für Freitag vorgemerkte Gesprächstermin entfällt. Eine neue Bewerbung ist zum nächsten Einstellungsjahr möglich.

    Mit freundlichen Grüßen
    T. Sievert
- kind: interview
  from: "Pauline Esterby <pauline@esterby-home.example.org>"
  subject: "Nanny position"
  text: |
    Dear Ana,

    Thank you for your lovely message. My husband and I would like you to come round and meet us and the twins before we decide. Would Sunday at three suit? We can go over hours and pay then. I hope you don't mind dogs.

    Pauline
- kind: other
  from: "Hiveworks Jobs <alerts@hiveworks.example.org>"
  subject: "9 new roles match your profile"
  text: |
    Employers are interviewing now! New today near Leeds: Office Coordinator, Payroll Assistant, Receptionist (part time) and six more. Candidates who apply in the first 24 hours are twice as likely to hear back.

    See all jobs | Change alert frequency | Unsubscribe
- kind: interview
  from: "Marktleitung Frischeck <markt117@frischeck.example.org>"
  subject: "Minijob Kasse"
  text: |
    Hallo Frau Schütt,

    ich habe es zweimal auf Ihrem Handy versucht. Rufen Sie mich bitte zurück, damit wir einen Termin zum Vorstellen ausmachen können? Diese Woche bin ich immer bis 14 Uhr im Markt.

    Gruß
    D. Albrecht
- kind: rejection
  from: "Isabelle Kerbrat <i.kerbrat@oceanis-ing.example.org>"
  subject: "RE: Relance candidature ingénieur calcul"
  text: |
    Bonjour,

    Le poste a été pourvu en mobilité interne début mars. Navrée que personne ne vous ait prévenu.

    Isabelle Kerbrat

    > Vous m'indiquiez le 2 février que ma candidature était en cours
    > d'étude. Je reste disponible pour un entretien à votre convenance.
- kind: confirmation
  from: "University of Carrowmore HR <vacancies@carrowmore.example.org>"
  subject: "Research Technician (ref 0912)"
  text: |
    Dear Ms Nkemelu,

    Your application has been logged and will go to the selection panel after the closing date. Interviews are provisionally planned for the week of 17 June; shortlisted applicants will be notified separately. Referees will not be approached without your consent.

    HR Operations
- kind: other
  from: "Liederkranz Ebersau <vorstand@liederkranz-ebersau.example.org>"
  subject: "Einladung zum Schnupperabend"
  text: |
    Liebe Frau Kuhnert,

    schön, dass Sie bei uns mitsingen möchten! Kommen Sie doch am Dienstag um 19:30 Uhr zur Probe ins Gemeindehaus, dann lernen wir uns kennen. Vorsingen muss niemand. Der Mitgliedsbeitrag fällt erst ab Januar an.

    Herzlich
    Gudrun Alt
- kind: interview
  from: "Assistante de direction <direction@fonderies-argence.example.org>"
  subject: "Dernier tour - responsable HSE"
  text: |
    Monsieur,

    Il ne reste que deux candidats et nous n'avons pas réussi à vous départager. Madame Argence souhaite donc vous revoir le 25 à 17 h. Merci de préparer en quelques diapositives votre plan d'action pour les cent premiers jours.

    Respectueusement,
    Corinne Vial
- kind: rejection
  from: "Beat Hürlimann <beat@velo-huerlimann.example.org>"
  subject: "Rückmeldung Schnupperlehre"
  text: |
    Sali Levin

    Danke für deinen Einsatz letzte Woche. Ich muss dir einen negativen Bescheid geben, die Lehrstelle bekommt eine andere Schülerin. Den Schnupperbericht lege ich bei, er ist gut und hilft dir sicher weiter.

    Gruess Beat
- kind: confirmation
  from: "Association Passerelle 93 <emploi@passerelle93.example.org>"
  subject: "Travailleur social - candidature"
  text: |
    Bonjour,

    Merci pour votre envoi, qui est complet. Le bureau de l'association lira l'ensemble des candidatures lors de sa réunion du 12. Ce message ne vaut ni convocation ni refus : nous vous écrirons ensuite.

    Solidairement,
    Fatou, pour l'équipe
- kind: rejection
  from: "Jade Corrigan <jade@swiftplace.example.org>"
  subject: "Feedback from yesterday"
  text: |
    Hi Tom,

    Tried ringing. Not the news we wanted I'm afraid. They liked you but felt you'd be bored within six months, so they're leaving it there. Their loss. I'll keep my eyes open for something meatier.

    Jade
    Senior Consultant, Office Support
- kind: interview
  from: "Bewerbung Havelbus Regio <fahrdienst@havelregio.example.org>"
  subject: "Erinnerung an Ihren Termin morgen"
  text: |
    Guten Tag Herr Sahin,

    morgen um 8:15 Uhr findet Ihr Bewerbergespräch mit anschließender Fahrprobe auf dem Betriebshof Nord statt. Bitte denken Sie an Führerschein und Fahrerkarte. Sollten Sie verhindert sein, sagen Sie bitte rechtzeitig ab.

    Ihr Recruiting Fahrdienst
- kind: other
  from: "Région Val-de-Sarre <aides@valdesarre.example.org>"
  subject: "Décision – aide au permis de conduire"
  text: |
    Madame,

    Votre demande d'aide financière a été examinée le 9 octobre. Elle n'a pas été retenue, vos ressources excédant le plafond fixé pour les personnes en recherche d'emploi. Vous disposez de deux mois pour former un recours gracieux.

    Le service instructeur
- kind: confirmation
  from: "Lotte von Naturkost Kornblume <lotte@kornblume.example.org>"
  subject: "Deine Initiativbewerbung"
  text: |
    Hallo Mirko,

    danke für deine Zeilen! Ich habe deinen Lebenslauf an unsere drei Läden weitergegeben, dort wird gerade geschaut, wo du hinpassen könntest. Gib uns dafür bitte ungefähr vierzehn Tage.

    Sonnige Grüße
    Lotte
- kind: interview
  from: "Sgt. Paula Renwick <recruiting@eastvale-fire.example.org>"
  subject: "Firefighter selection: stage 3"
  text: |
    Candidate 0447,

    You are required to attend the physical aptitude test at the Eastvale Training Ground on 2 April at 0800. Bring sports kit, water and the signed medical declaration. Candidates who arrive late will not be admitted and will be removed from the process.

    Recruitment Unit
- kind: rejection
  from: "Redaktion Tagesbote <chefredaktion@tagesbote.example.org>"
  subject: "Volontariat"
  text: |
    Liebe Frau Eschweiler,

    vier Plätze, 230 Bewerbungen: Da bleiben zwangsläufig auch Talente außen vor, und in diesem Jahr gehören Sie dazu. Ihre Reportage über den Schlachthof ist mir im Gedächtnis geblieben. Bitte schreiben Sie weiter.

    Mit herzlichem Gruß
    Konrad Biel
- kind: other
  from: "Second Chance Hounds <adopt@secondchancehounds.example.org>"
  subject: "Next step in your application"
  text: |
    Hi Laura,

    Good news, your application to adopt Biscuit has been shortlisted! We'd like to set up a 20-minute phone interview about your home and routine, followed by a meet and greet at the kennels. Are you free on Thursday evening?

    Bev
- kind: interview
  from: "Pharmacie du Beffroi <titulaire@pharmabeffroi.example.org>"
  subject: "Petit décalage"
  text: |
    Bonjour Madame Hennion,

    Mon adjointe est absente cet après-midi et je ne pourrai pas quitter le comptoir à 14 h. Peut-on décaler notre rendez-vous pour le poste de préparatrice à 16 h 30 ? Toutes mes excuses.

    B. Lecat
- kind: confirmation
  from: "Pemberly Hotels <talent@pemberlyhotels.example.org>"
  subject: "You've been referred - application complete"
  text: |
    Hello Ines,

    Thanks for finishing your application for Night Auditor following Joel's referral. Referred candidates go through the same review as everyone else, and yours is now in the hiring manager's queue. You may edit or withdraw it from your dashboard.

    Pemberly Talent
- kind: rejection
  from: "Studio Forme & Souffle <gerance@formesouffle.example.org>"
  subject: "Merci Kevin"
  text: |
    Salut Kevin,

    Ton cours test était dynamique et les adhérents ont aimé. On a finalement confié le poste à une coach qui peut aussi assurer le Pilates. Je préfère te le dire vite pour que tu ne bloques pas ta rentrée pour nous.

    Sportivement,
    Steph
- kind: other
  from: "Stadtwerke Kundenservice <zaehler@sw-oberlahn.example.org>"
  subject: "Terminvorschlag"
  text: |
    Sehr geehrte Kundin,

    unser Monteur möchte am 17. Juli zwischen 8 und 12 Uhr Ihren Stromzähler tauschen. Bitte sorgen Sie für freien Zugang zum Keller. Passt der Termin nicht, wählen Sie online einen anderen aus.

    Ihre Stadtwerke
- kind: interview
  from: "Talent Acquisition Medivance <ta@medivance.example.org>"
  subject: "Ihre Bewerbung im Außendienst"
  text: |
    Sehr geehrte Frau Rautenberg,

    vielen Dank für Ihre Geduld. Wir haben alle Unterlagen sorgfältig geprüft, und die Auswahl ist uns nicht leichtgefallen. Umso mehr freuen wir uns, Sie zu einem Videointerview mit der Regionalleitung einzuladen. Zur Wahl stehen der 5. und der 6. August, jeweils 9 Uhr.

    Medivance GmbH, Talent Acquisition
    Bitte denken Sie an die Umwelt, bevor Sie diese E-Mail drucken.
- kind: rejection
  from: "Parcelhive Hiring <hiring@parcelhive.example.org>"
  subject: "Warehouse Associate - update"
  text: |
    Hello Dwayne,

    Based on your answers to the screening questions, you do not currently meet the shift availability requirements for this job and are no longer under consideration. You can submit a new application after 90 days.

    This is an automated message.
- kind: confirmation
  from: "Ruben Castellane <r.castellane@sigmatel.example.org>"
  subject: "Point d'étape"
  text: |
    Bonjour Nora,

    Un mot pour vous tenir informée après votre venue de la semaine dernière : nous n'avons pas encore tranché pour le poste de technicienne réseau. Votre candidature reste à l'étude et vous aurez notre retour vers le 20.

    Bonne journée,
    Ruben
- kind: other
  from: "Conservatoire de Valbrune <scolarite@cons-valbrune.example.org>"
  subject: "Convocation au test d'entrée"
  text: |
    Bonjour,

    Suite à votre inscription en cours de piano pour adultes amateurs, vous êtes attendu le samedi 14 septembre à 10 h 40, salle Ravel. Préparez un morceau de votre choix. Un bref entretien avec le professeur permettra de déterminer votre niveau.

    La scolarité
- kind: interview
  from: "Installationen Hödl <office@hoedl-installationen.example.org>"
  subject: "AW: Monteur"
  text: |
    Passt, Freitag 13 Uhr bei mir in der Firma. Lehrabschlusszeugnis mitnehmen. lg Hödl

    > Ich könnte mich jederzeit bei Ihnen vorstellen kommen, am besten freitags.
- kind: confirmation
  from: "Bistum Altenried Personal <bewerbungen@altenried.example.org>"
  subject: "Bewerbungsfrist verlängert"
  text: |
    Sehr geehrter Herr Thome,

    die Ausschreibung der Hausmeisterstelle wurde bis zum 15. November verlängert. Ihre bereits eingereichte Bewerbung bleibt gültig und wird danach zusammen mit den übrigen gesichtet. Sie brauchen nichts erneut zu senden.

    Mit freundlichen Grüßen
    Referat Personal
- kind: interview
  from: "Office de tourisme du Haut-Méjan <rh@hautmejan.example.org>"
  subject: "Un créneau s'est libéré"
  text: |
    Bonjour Madame Ruiz,

    Nous vous avions écrit en avril que votre candidature n'était pas retenue. À la suite d'un désistement, le poste de conseillère en séjour est de nouveau vacant. Accepteriez-vous un entretien ce vendredi à 11 h, en partie en espagnol ?

    Cordialement,
    Paul Astruc
- kind: other
  from: "Skylark Air <updates@skylarkair.example.org>"
  subject: "Your flight has been rescheduled"
  text: |
    Dear passenger,

    Unfortunately flight SK412 to Porto on 8 May has been cancelled. We have moved you to the 17:25 departure the same day. Please confirm the new time or request a refund under Manage Booking. We apologise for the disruption.
- kind: rejection
  from: "Logopädie Wortreich <praxis@wortreich.example.org>"
  subject: "Ihre Mail vom 2.2."
  text: |
    Guten Tag Frau Adam,

    unsere Kollegin kommt nun doch früher aus der Elternzeit zurück, damit hat sich die Vertretungsstelle erübrigt. Schade, Ihr Lebenslauf hat mir gefallen. Ich hoffe, Sie finden bald eine schöne Praxis.

    Viele Grüße
    Maren Uhl
- kind: interview
  from: "Marit Osterloh <osterloh@reederei-jadewind.example.org>"
  subject: "Schifffahrtskauffrau – Telefonat"
  text: |
    Moin Frau Janßen,

    zu Ihrem Werdegang hätte ich noch ein paar Fragen, die sich mündlich leichter klären lassen. Sind Sie morgen zwischen 10 und 12 Uhr für ein halbes Stündchen erreichbar? Dann erzähle ich Ihnen auch mehr über die Stelle in der Befrachtung.

    Gruß von der Küste
    Marit Osterloh
- kind: rejection
  from: "Alder Quay Consulting <graduates@alderquay.example.org>"
  subject: "Your case interview"
  text: |
    Dear Harriet,

    Thank you for attending our first-round interviews on 14 October. We assess every candidate against a consistent bar, and on this occasion we will not be inviting you to the partner round. You can request written feedback within thirty days.

    Graduate Recruitment

    This email and any attachments are confidential.
- kind: other
  from: "Syndic Bellerive <gestion@syndic-bellerive.example.org>"
  subject: "Convocation - réunion du 18 juin"
  text: |
    Madame, Monsieur,

    Vous êtes conviés à l'assemblée générale de la copropriété le 18 juin à 18 h 30. À l'ordre du jour : ravalement, contrat d'entretien de l'ascenseur et candidatures au conseil syndical. En cas d'absence, merci de retourner votre pouvoir.
- kind: confirmation
  from: "Kinderhaus Pusteblume <traeger@kh-pusteblume.example.org>"
  subject: "Anerkennungsjahr"
  text: |
    Liebe Frau Özdemir,

    Ihre Mappe lag heute in unserem Briefkasten, herzlichen Dank dafür. Wir sind eine Elterninitiative und besprechen Bewerbungen immer im Vorstand, der das nächste Mal am 8. tagt. Danach wissen wir mehr.

    Viele Grüße
    Christoph Lenz
- kind: rejection
  from: "Nettoyage Clairnet <exploitation@clairnet.example.org>"
  subject: "votre demande d'emploi"
  text: |
    Bonjour Madame,
    Les chantiers commencent à 5h et ne sont pas desservis par le bus. Sans véhicule ça ne sera pas possible de vous embaucher. Je suis désolée.
    Bonne recherche
    Mme Pinto
- kind: interview
  from: "Wendell Oakes <woakes@prairieview-schools.example.org>"
  subject: "Demo lesson"
  text: |
    Ms. Tran,

    Our hiring committee would like to see you teach. Please plan a 25-minute lesson on linear equations for an eighth-grade class next Wednesday, third period (10:05). A short debrief with me will follow. Sign in at the front office.

    Wendell Oakes, Principal
- kind: rejection
  from: "Recruiting Kantar-Moll Antriebe <noreply@km-antriebe.example.org>"
  subject: "Ihre Bewerbung / Referenz 20-4471"
  text: |
    Guten Tag Sandro Feil,

    die Position Konstrukteur (m/w/d) wurde zwischenzeitlich anderweitig besetzt. Wir danken Ihnen für die Zeit, die Sie in Ihre Bewerbung investiert haben, und wünschen Ihnen für Ihren weiteren Berufs- und Lebensweg alles Gute.

    Ihr Recruiting Center
    Amtsgericht Ulm | Geschäftsführung: Dr. E. Moll
- kind: other
  from: "Finanzierung Tellbank <kredit@tellbank.example.org>"
  subject: "Zwischenstand zu Ihrer Anfrage"
  text: |
    Sehr geehrter Herr Rapp,

    Ihr Antrag befindet sich noch in der Prüfung. Für eine Entscheidung benötigen wir Ihren Arbeitsvertrag und die letzten drei Gehaltsabrechnungen. Eine Kreditzusage ist mit dieser Nachricht nicht verbunden.

    Freundliche Grüße
    Ihr Kreditservice
- kind: confirmation
  from: "Aéroport de Sauvelle <candidatures@aero-sauvelle.example.org>"
  subject: "Mise à jour de votre espace candidat"
  text: |
    Bonjour,

    Votre candidature « Agent d'escale saisonnier » a été consultée par le recruteur et passe au statut « En cours d'analyse ». Aucune action n'est requise de votre part. Vous recevrez une notification à chaque changement.

    Message généré automatiquement.
- kind: interview
  from: "Samuel Okitolo <s.okitolo@dataverne.example.org>"
  subject: "Cas pratique Data Analyst"
  text: |
    Bonjour Clara,

    Comme convenu, voici l'exercice qui constitue la deuxième étape de notre recrutement. N'y passez pas plus de trois heures. Vous nous le présenterez lundi 13 à 11 h en visio ; l'invitation suit.

    Bon courage,
    Samuel
- kind: rejection
  from: "Niamh Costigan <niamh@harbourlight-books.example.org>"
  subject: "Re: Weekend bookseller"
  text: |
    Hello Arthur,

    What a nice letter. Sadly it arrived the day after we'd shaken hands with someone else. I've put your CV in the drawer under the till, just in case. Do say hello next time you're in.

    Niamh
- kind: interview
  from: "Callpoint Erfurt Recruiting <jobs@callpoint-ef.example.org>"
  subject: "Dein Termin steht"
  text: |
    Hallo Vanessa,

    danke für deine Buchung! Dein Telefoninterview für den Job in der Kundenbetreuung findet am 9.10. um 16:20 Uhr statt. Marcel ruft dich unter der angegebenen Nummer an. Etwas dazwischengekommen? Über den Link kannst du umbuchen oder stornieren.
- kind: other
  from: "Shieldmere Insurance <underwriting@shieldmere.example.org>"
  subject: "Decision on application HP-66120"
  text: |
    Dear Mrs Laverty,

    Thank you for your interest in Shieldmere. Having reviewed the details you provided, we won't be able to proceed with your home insurance application because of the property's flood history. A specialist broker may be able to help. No payment has been taken.
- kind: rejection
  from: "Weingut Eberle-Rast <hof@eberle-rast.example.org>"
  subject: "Kellermeister"
  text: |
    Lieber Herr Fuchsberger,

    wir haben am Wochenende in der Familie lange zusammengesessen. Unsere Tochter will den Keller nun doch selbst übernehmen, wir stellen also niemanden ein. Danke, dass Sie zweimal den weiten Weg gemacht haben. Eine Kiste Riesling ist unterwegs.

    Ihre Eberles
- kind: confirmation
  from: "Rosalind Achebe <r.achebe@openfield-aid.example.org>"
  subject: "Programme Officer: revised timeline"
  text: |
    Dear applicant,

    We are sorry that you have not yet had a decision. Two panel members have been deployed to an emergency, so shortlisting has slipped by three weeks. All applications, including yours, remain under consideration. Please tell us if you accept a job elsewhere meanwhile.

    Rosalind Achebe
- kind: interview
  from: "Ateliers Vauquelin <rh@vauquelin.example.org>"
  subject: "Journée d'immersion en maroquinerie"
  text: |
    Madame,

    Pour poursuivre l'examen de votre candidature, nous vous proposons une journée à l'atelier le 7 février, de 8 h 30 à 16 h. Vous y passerez des tests de dextérité et échangerez avec la contremaîtresse. Le déjeuner est pris en charge. Merci de confirmer.
- kind: other
  from: "Maud <maud.tissier@courrier.example.org>"
  subject: "tu peux relire ?"
  text: |
    Salut toi,

    Je postule enfin chez l'architecte dont je t'ai parlé. Tu jetterais un œil à ma lettre de motivation avant dimanche ? J'ai peur que la fin fasse trop suppliante. Si j'ai un entretien, je t'invite au resto.

    Maud
- kind: rejection
  from: "Talents Verdalia <talents@verdalia.example.org>"
  subject: "Merci pour ce bout de chemin"
  text: |
    Bonjour Anaïs,

    L'aventure ne se poursuivra pas avec nous pour le poste de cheffe de produit. Nous savons l'investissement que demandent trois entretiens et vous en sommes reconnaissants. Nul doute que vous saurez convaincre une autre équipe très bientôt.

    L'équipe Talents
- kind: interview
  from: "Fahrschule Kubiak <chef@fahrschule-kubiak.example.org>"
  subject: "morgen"
  text: |
    Hallo Herr Reimers muss unser Vorstellungsgespräch morgen leider absagen, Prüfung reingekriegt. Geht Samstag 10 Uhr? Kubiak
- kind: confirmation
  from: "Tech-Recruiting Nimbara <jobs@nimbara.example.org>"
  subject: "200 OK – Bewerbung angekommen"
  text: |
    Hi Svenja,

    deine Unterlagen für die Stelle als Backend-Entwicklerin liegen jetzt in unserer Queue. Das Team schaut innerhalb von fünf Werktagen drauf. Wie ein späteres Interview bei uns ablaufen würde, kannst du schon mal in den FAQ nachlesen.

    Cheers
    Dein Nimbara-Team
- kind: rejection
  from: "Darren Voyle <darren@voyle-electrical.example.org>"
  subject: "apprenticeship"
  text: |
    Josh, spoke to my accountant and I cant afford to take anyone on this year after all. Sorry to get your hopes up. You did well on the day, happy to say so if anyone asks. Darren
- kind: interview
  from: "Mireille Stanton <mstanton@crestwater.example.org>"
  subject: "Intro call re: your application"
  text: |
    Hi Kofi,

    I recruit for the operations group at Crestwater and just read your application for Procurement Specialist. Do you have half an hour this week to walk me through your background? Grab whichever time suits: https://cal.crestwater.example.org/mireille

    Best,
    Mireille
- kind: other
  from: "Hochschule Weserbogen <zulassung@hs-weserbogen.example.org>"
  subject: "Bescheid zu Ihrer Bewerbung"
  text: |
    Sehr geehrte Frau Kalb,

    im Auswahlverfahren für den Masterstudiengang Wirtschaftspsychologie konnte Ihnen kein Studienplatz zugeteilt werden. Sie belegen Rang 112 bei 40 Plätzen. Am Nachrückverfahren nehmen Sie automatisch teil. Die Rechtsbehelfsbelehrung finden Sie im Anhang.

    Studierendensekretariat
- kind: rejection
  from: "Gemeindeamt St. Veit am Moos <amtsleitung@stveit-moos.example.org>"
  subject: "Dienstposten Bauhof"
  text: |
    Sehr geehrter Herr Aigner,

    der Gemeindevorstand hat in seiner Sitzung vom 12. Juni über die Nachbesetzung beraten. Die Wahl ist dabei nicht auf Sie gefallen. Wir danken für Ihre Bereitschaft, in den Gemeindedienst zu treten.

    Der Bürgermeister
- kind: interview
  from: "Camping Les Pins Bleus <direction@pinsbleus.example.org>"
  subject: "Animateur été - visio"
  text: |
    Salut Théo !

    Super ta vidéo de présentation. On fait passer les entretiens à distance samedi matin : il me reste 9 h 30 et 11 h 15. Dis-moi ce que tu préfères et je t'envoie le lien.

    Caro
- kind: confirmation
  from: "Cabinet Lemarchal Conseil <contact@lemarchal.example.org>"
  subject: "Dossier transmis à notre client"
  text: |
    Cher Monsieur,

    Je vous confirme avoir présenté ce matin votre candidature à la direction du groupe, pour le poste de responsable achats. Elle se donne une quinzaine de jours pour lire les dossiers. Je vous tiens au courant dès que j'en sais davantage.

    Bertrand Lemarchal
- kind: other
  from: "Northgate Alumni <events@northgate-alumni.example.org>"
  subject: "We'd love to see you on the 21st"
  text: |
    Dear Simon,

    You're invited to our autumn networking evening, 6.30pm in the Old Refectory. Three graduates will talk about changing careers in their thirties, with drinks afterwards. Places are limited, so please confirm your attendance by Monday.

    Alumni Relations
- kind: interview
  from: "Kantonale Verwaltung Personaldienst <personal@kv-rheintal.example.org>"
  subject: "Einzelassessment Abteilungsleitung"
  text: |
    Sehr geehrte Frau Dr. Imhof

    Als letzten Schritt des Anstellungsverfahrens sehen wir ein ganztägiges Assessment vor. Wir haben für Sie den 3. Dezember ab 8.30 Uhr reserviert. Bitte füllen Sie vorgängig den Persönlichkeitsfragebogen aus und bestätigen Sie uns das Datum.

    Freundliche Grüsse
    Urs Gasser
- kind: rejection
  from: "Clinique vétérinaire du Parc <associes@vetoparc.example.org>"
  subject: "Poste d'ASV"
  text: |
    Bonjour Laurie,

    Nous avons longtemps hésité entre vous et une autre candidate, et c'est elle qui nous rejoindra en mai. Son expérience au bloc a fait pencher la balance. Vous n'avez rien à vous reprocher, votre entretien était très bon.

    Dr Sabatié
- kind: confirmation
  from: "Burger Barn Jobs <apply@burgerbarn.example.org>"
  subject: "Nice one, Tyler!"
  text: |
    Your Crew Member application is in at our Mill Lane restaurant. The manager checks new applications every few days. Keep an eye on your inbox (and your junk folder). We will never ask you to pay anything to apply.
- kind: interview
  from: "Physio Balance <team@physio-balance.example.org>"
  subject: "Re: Bewerbung als Physiotherapeut"
  text: |
    Hallo Lukas,

    dass dir die Lymphdrainage noch fehlt, ist zwar schade, aber kein Hindernis. Komm doch nächste Woche einen Vormittag zum Hospitieren, danach quatschen wir über Stunden und Gehalt. Dienstag oder Mittwoch?

    Liebe Grüße
    Franzi
- kind: rejection
  from: "Ismay Thorne <ismay@northlight-theatre.example.org>"
  subject: "Deputy Stage Manager"
  text: |
    Dear all,

    Please forgive the group message. We've now contacted everyone we plan to meet, so if you're reading this, it isn't good news this time. We know how much unpaid work goes into applying and are truly grateful.

    Ismay
- kind: other
  from: "Billetterie Le Phare <billets@lephare-salle.example.org>"
  subject: "Nous sommes au regret..."
  text: |
    Chère spectatrice,

    Nous sommes au regret de vous annoncer l'annulation du concert du 2 décembre, l'artiste étant souffrante. Aucune date de report n'a pu être trouvée. Vos deux places seront remboursées automatiquement sous quinze jours.

    Merci de votre compréhension.
- kind: interview
  from: "Anil Kapadia <anil@meridian-pharmacy.example.org>"
  subject: "Sorry I missed you"
  text: |
    Hi Grace,

    Entirely my fault, I had our interview in the diary for the wrong day and left you sitting in an empty meeting. If you're still interested in the dispenser job, can we try again at 9 tomorrow?

    Anil
- kind: rejection
  from: "Zeitwerk Personal <niederlassung@zeitwerk-ps.example.org>"
  subject: "Produktionshelfer Nachtschicht"
  text: |
    Hallo Herr Balogh,

    der Kunde hat Ihr Profil leider abgelehnt. Einen anderen passenden Einsatz haben wir im Moment auch nicht, deshalb können wir Sie nicht einstellen. Fragen Sie gern im Frühjahr noch einmal nach.

    MfG
    J. Kranz, Disposition
- kind: confirmation
  from: "Architekturbüro Sell + Tamm <bewerbung@selltamm.example.org>"
  subject: "Automatische Antwort: Bewerbung Architektin LP 1-5"
  text: |
    Vielen Dank für Ihre Bewerbung. Wegen einer Wettbewerbsabgabe kommen wir erst ab dem 20. Mai dazu, Portfolios anzusehen. Ihre Nachricht ist gespeichert und wird dann bearbeitet. Bitte schicken Sie keine Originale per Post.

    Sell + Tamm Architekten
- kind: other
  from: "Tobi <tobias.renk@post.example.org>"
  subject: "Probearbeiten überlebt"
  text: |
    Alter, acht Stunden Probetag in der Brauerei, ich spür meine Arme nicht mehr. Nächste Woche soll ich noch zum Gespräch mit dem Braumeister. Wenn die mich nehmen, geb ich einen aus. Bist du Freitag beim Kicken?
- kind: interview
  from: "Commune de Tilleur-le-Val <grh@tilleur-le-val.example.org>"
  subject: "Épreuve écrite – employé d'administration"
  text: |
    Madame,

    Votre candidature ayant été déclarée recevable, vous êtes invitée à l'épreuve écrite de recrutement du 16 mars à 9 h, à la maison communale. Elle durera nonante minutes. Les candidats obtenant moins de 60 % ne seront pas admis à l'oral.

    Le service GRH
- kind: rejection
  from: "Solenne Marquis <solenne@traduco-lingua.example.org>"
  subject: "Résultat de votre test de traduction"
  text: |
    Bonjour Monsieur Ferreira,

    Nos réviseurs ont corrigé votre texte. Plusieurs écarts de terminologie juridique le placent en dessous du niveau attendu pour ce poste, ce qui met un terme au processus. Vous trouverez la copie annotée en pièce jointe.

    Cordialement,
    Solenne Marquis
- kind: confirmation
  from: "Pieter Lomax <p.lomax@karoo-minerals.example.org>"
  subject: "RE: Following up - Geologist"
  text: |
    Good day Thandi,

    Yes, we have it, and I've added the updated CV to your file. The exploration manager is still working through the pile. Nothing to report either way just yet.

    Regards
    Pieter

    > Could you confirm my application reached you?
- kind: interview
  from: "Orchester Mittelfranken-West <orchesterbuero@omw.example.org>"
  subject: "Probespiel 2. Oboe"
  text: |
    Sehr geehrte Frau Nakamura,

    das Probespiel um die ausgeschriebene Stelle findet am 22. April ab 10 Uhr im großen Probensaal statt, und wir freuen uns, Sie dort zu hören. Die erste Runde wird hinter dem Vorhang gespielt. Die Orchesterstellen liegen bei.

    Orchesterbüro
- kind: other
  from: "Energie Coopérative Soléa <rdv@solea-coop.example.org>"
  subject: "Votre appel avec notre conseiller"
  text: |
    Bonjour Monsieur Vidal,

    Votre entretien téléphonique est fixé au jeudi 11 à 12 h 30. Nous étudierons ensemble votre projet de panneaux solaires. Gardez votre dernière facture d'électricité à portée de main. Pour modifier l'horaire, répondez à ce message.
- kind: rejection
  from: "Ellery Games People Team <people@ellerygames.example.org>"
  subject: "Level Designer"
  text: |
    Hey Max,

    Thanks so much for throwing your hat in the ring. It's a no from us this time. We need someone who has shipped on console, and that's not something we can flex on. We'd be happy to see your name again in a couple of years.

    Suki
- kind: interview
  from: "Greenacre Garden Centre <manager@greenacre-gc.example.org>"
  subject: "Christmas temp - group session"
  text: |
    Hi Poppy,

    Thanks for applying. Rather than formal interviews we get six or so applicants together for an hour of team tasks and a quick one-to-one. I've put your name down for Thursday at 5.30. Let me know if you can't make it.

    Rob
- kind: confirmation
  from: "Maison de retraite Les Glycines <secretariat@glycines.example.org>"
  subject: "Re: Candidature cuisinier"
  text: |
    Bonjour Monsieur,

    Cette fois la pièce jointe s'ouvre correctement, merci. Votre candidature est donc complète et je la dépose sur le bureau du directeur, qui rentre de congés lundi.

    Bonne journée,
    Nathalie, secrétariat
- kind: rejection
  from: "Nora Wildgruber <nora@bergzeitlos.example.org>"
  subject: "Ehrliches Feedback"
  text: |
    Hallo Basti,

    du hast klar gesagt, dass du komplett remote arbeiten willst, und wir brauchen die Person drei Tage in Rosenheim. Da keiner von uns sich verbiegen sollte, machen wir an dieser Stelle einen Punkt. Danke für das offene Gespräch!

    Nora
- kind: other
  from: "Riverbank Allotments <secretary@riverbank-plots.example.org>"
  subject: "Your application - position update"
  text: |
    Dear Mr Haig,

    Thank you for your patience. Your application is still active and you are now in position 14. Unfortunately no vacancies came up this season. We will be in touch as soon as a plot becomes free.

    Marjorie, Hon. Secretary
- kind: interview
  from: "Wachdienst Falkenau <einsatzleitung@wd-falkenau.example.org>"
  subject: "Neuer Link"
  text: |
    Guten Tag Herr Idrissi,

    der Link in meiner letzten Mail war fehlerhaft, entschuldigen Sie. Für unser Bewerbungsgespräch heute um 15 Uhr nutzen Sie bitte diesen: https://meet.wd-falkenau.example.org/r4. Falls die Technik streikt, rufe ich Sie an.

    Bis nachher
    R. Stolle
- kind: other
  from: "Marktforschung Quintus <studie@quintus-mafo.example.org>"
  subject: "Wir möchten Sie interviewen"
  text: |
    Guten Tag,

    Sie passen hervorragend zu unserer Studie über Streamingdienste. Wir laden Sie zu einem 45-minütigen Online-Interview ein und bedanken uns mit einem Gutschein über 30 Euro. Freie Termine gibt es am Montag und Dienstag.

    Ihr Quintus-Panelteam
- kind: interview
  from: "Lt. Cdr. (Ret.) Ian Forsyth <crewing@saltmarsh-ferries.example.org>"
  subject: "Deckhand application"
  text: |
    Mr MacAskill,

    The master would like a word with you before we make up the summer crew. Report to the pier office at 1130 on Friday, while the boat is alongside. Have your discharge book and medical certificate with you.

    I. Forsyth
    Crewing
- kind: rejection
  from: "Direction des ressources humaines <drh@agglo-rivedoux.example.org>"
  subject: "Jury du 4 avril"
  text: |
    Madame,

    Vous avez bien voulu vous présenter devant le jury pour l'emploi d'instructrice des autorisations d'urbanisme. Priorité ayant été donnée à un fonctionnaire titulaire, il ne m'est pas permis de réserver à votre demande l'issue que vous espériez.

    Je vous prie d'agréer, Madame, mes salutations distinguées.
    Le Vice-président
- kind: interview
  from: "Druckerei Pohlmeier <pohlmeier@druck-pohlmeier.example.org>"
  subject: "Medientechnologe Druck"
  text: |
    Sehr geehrter Herr Wiese,

    Papier ist geduldig, das wissen wir am besten. Darum würden wir uns gern selbst ein Bild von Ihnen machen. Wann könnten Sie in der nächsten Woche bei uns sein? Nach Ihrer Frühschicht wäre für uns in Ordnung.

    Freundliche Grüße
    G. Pohlmeier
- kind: other
  from: "Birchwood Day Nursery <admin@birchwood-nursery.example.org>"
  subject: "Your application for September"
  text: |
    Dear Mr and Mrs Sandhu,

    It was lovely to meet you last month. I'm sorry to say we can't offer Arjun a full-time place, as siblings of current children take priority. We'll keep your details on file should anything open up.

    Best wishes,
    Karen
- kind: confirmation
  from: "Möbel Thalhammer Ausbildung <ausbildung@thalhammer.example.org>"
  subject: "Der erste Schritt ist gemacht"
  text: |
    Hallo Leonie,

    toll, dass du deine Ausbildung bei uns starten möchtest! Deine Bewerbung ist vollständig. Wir schauen uns jetzt deine Zeugnisse an und sagen dir innerhalb von drei Wochen, ob und wie es weitergeht.

    Viele Grüße
    Dein Ausbildungsteam
- kind: interview
  from: "Jean-Noël Barbaste <jn@couverture-barbaste.example.org>"
  subject: "Re: couvreur dispo"
  text: |
    ok pour se voir. samedi 9h au depot, zone artisanale derriere le controle technique. si ca colle tu commence le 1er. JN
- kind: rejection
  from: "Silverbirch Health Careers <careers@silverbirch.example.org>"
  subject: "Requisition 8820 canceled"
  text: |
    Dear Monique,

    The Medical Billing Specialist position you applied for has been canceled due to changing business needs, and all associated applications have been closed. This is not a reflection of your qualifications. Please visit our careers page for other opportunities.

    Silverbirch Health
- kind: other
  from: "Gymnasium am Schlosspark <sekretariat@gym-schlosspark.example.org>"
  subject: "Gesprächstermin bestätigt"
  text: |
    Sehr geehrter Herr Kaya,

    Ihr Gespräch mit Frau Dr. Lohse findet am Donnerstag um 14:10 Uhr in Raum 112 statt. Thema ist die Kurswahl Ihrer Tochter. Bitte melden Sie sich vorher im Sekretariat an.

    Mit freundlichen Grüßen
    B. Winkel
- kind: confirmation
  from: "Équipe RH Chocolaterie Maurel <rh@choco-maurel.example.org>"
  subject: "Merci de vouloir nous rejoindre"
  text: |
    Bonjour Océane,

    Nous avons le plaisir de vous confirmer l'enregistrement de votre candidature pour la saison de Pâques. Nous en recevons malheureusement plus que nous n'avons de postes et prenons le temps de toutes les lire. Réponse avant le 10 février.

    L'équipe RH
- kind: rejection
  from: "Annegret Suhr <suhr@verlag-morgenrot.example.org>"
  subject: "AW: Nachfrage Lektorat"
  text: |
    Liebe Frau Pabst,

    bitte warten Sie nicht länger auf uns und nehmen Sie das andere Angebot an. Wir haben uns inzwischen auf jemanden festgelegt.

    Herzlich
    A. Suhr

    > Mir liegt eine weitere Zusage vor, Ihr Haus wäre aber meine erste Wahl.
- kind: interview
  from: "Obsidian Labs Hiring <hiring@obsidianlabs.example.org>"
  subject: "Updated invitation: Systems design, Thu 15:00"
  text: |
    This event has been changed.

    Title: Interview, Site Reliability Engineer (Yara Mansour)
    Was: Wednesday 10:00
    Now: Thursday 15:00 to 16:00
    Note from organiser: Pete is no longer available, so Lucia will run the session. Apologies for the shuffle.

    Going? Yes / No / Maybe
- kind: other
  from: "Fondation Aubépine <bourses@aubepine.example.org>"
  subject: "Votre candidature à la bourse d'écriture"
  text: |
    Cher Monsieur,

    Le jury a lu votre projet de roman avec intérêt, mais ne l'a pas retenu parmi les cinq lauréats de cette année. Le choix fut difficile. Nous vous souhaitons de mener ce manuscrit à son terme.

    La déléguée générale
- kind: interview
  from: "Tierklinik Rehwinkel <verwaltung@tk-rehwinkel.example.org>"
  subject: "Ihre Bewerbung"
  text: |
    Liebe Frau Dr. Marx,

    eine Vollzeitstelle können wir Ihnen leider nicht anbieten, wohl aber 30 Stunden. Wenn das für Sie infrage kommt, würden wir Sie gern am 12. um 13 Uhr zu Gespräch und Klinikrundgang begrüßen.

    Mit besten Grüßen
    Dr. Jost Rehwinkel
- kind: confirmation
  from: "Abernathy Museum <hr@abernathymuseum.example.org>"
  subject: "Visitor Services Lead"
  text: |
    Dear Lucinda,

    We have your materials and appreciate the time you put into them. Review begins on February 1 and will continue until the position is filled. Only those selected for an interview will be contacted. No phone calls, please.

    Office of Human Resources
- kind: rejection
  from: "Marie-Ève Gauvreau <megauvreau@scierie-nordet.example.org>"
  subject: "Suivi de votre entrevue"
  text: |
    Bonjour Monsieur Lachance,

    Merci de vous être déplacé mardi dernier. Le poste de mécanicien industriel a été comblé par une personne détenant déjà ses cartes de compétence. Nous garderons votre CV dans notre banque pendant six mois.

    Bon succès dans vos démarches,
    Marie-Ève
- kind: other
  from: "Kleingartenverein Morgentau <vorstand@kgv-morgentau.example.org>"
  subject: "Vorstellungsgespräch Parzelle 31"
  text: |
    Hallo Familie Brandl,

    Sie hatten sich um einen Garten beworben, nun wird einer frei. Der Vorstand möchte alle Bewerber persönlich kennenlernen. Kommen Sie bitte am Sonntag um 10 Uhr ins Vereinsheim. Die Ablöse für die Laube beträgt 2.400 Euro.

    Gut Grün!
    H. Nitsche
- kind: interview
  from: "Aïcha Merabet <a.merabet@domicile-serein.example.org>"
  subject: "Rendez-vous auxiliaire de vie"
  text: |
    Bonjour Madame Lopes,

    Suite à notre conversation, je vous confirme notre rendez-vous de recrutement mercredi 5 à 10 h, au 12 rue des Tanneurs, premier étage. Apportez vos certificats de travail et votre permis. Ce n'est pas un examen, venez tranquille.

    Aïcha
- kind: rejection
  from: "Brightwater Leisure <centre.manager@brightwater.example.org>"
  subject: "Lifeguard trial"
  text: |
    Hi Ewan,

    Thanks for coming to the pool on Sunday. Your timed swim was outside the limit we have to work to, so we can't take you on. It was only eight seconds. Keep training and have another go when we next advertise.

    Steph
- kind: confirmation
  from: "Sozialwerk Lichtblick <personal@sw-lichtblick.example.org>"
  subject: "Stand des Verfahrens"
  text: |
    Sehr geehrte Frau Hoppe,

    Ihre Bewerbung für die Schuldnerberatung liegt derzeit der Mitarbeitervertretung und der Bereichsleitung vor. Eine Vorauswahl wurde bislang nicht getroffen. Wir bedauern die Wartezeit und kommen unaufgefordert auf Sie zu.

    Freundliche Grüße
    Daniel Reuß
- kind: other
  from: "Marcus <marcus.ferrin@mailbox.example.org>"
  subject: "didn't get it"
  text: |
    Well, they went with the internal guy. "Very strong field", "keep your CV on file", the usual. Honestly a bit relieved, the commute would have killed me. How's your own search going? Let's get a curry next week and compare scars.

    M
- kind: interview
  from: "Café Marille <hallo@cafe-marille.example.org>"
  subject: "Servicekraft"
  text: |
    Servus Hanna! Magst am Mittwoch so um drei auf einen Kaffee vorbeischauen? Da ist wenig los und wir können in Ruhe über den Job plaudern. Frag einfach nach der Kathi. Baba!
- kind: rejection
  from: "Konzernrecruiting Helvara <recruiting@helvara.example.org>"
  subject: "Information zu Ihrer Kandidatur"
  text: |
    Sehr geehrter Herr Tobler

    Ihr Leistungsausweis ist beeindruckend. Für die Funktion im Kundendienst erachten wir Sie jedoch als deutlich überqualifiziert und verzichten deshalb darauf, Sie in die engere Auswahl einzubeziehen. Wir hoffen auf Ihr Verständnis.

    Freundliche Grüsse
    Corinne Wyss, HR Business Partner
- kind: interview
  from: "Recrutement Ferrovia Sud <selection@ferroviasud.example.org>"
  subject: "Vos évaluations en ligne"
  text: |
    Bonjour Mehdi,

    Votre candidature d'aiguilleur franchit la présélection. Nous vous invitons maintenant à passer trois tests de logique et d'attention, sur ordinateur, avant le 28 à minuit. Prévoyez 45 minutes au calme. Passé ce délai, votre dossier sera clôturé.

    Accéder aux tests : https://tests.ferroviasud.example.org
- kind: other
  from: "Elternzeit & Beruf e.V. <info@elternzeit-beruf.example.org>"
  subject: "Anmeldung eingegangen"
  text: |
    Liebe Frau Sommerfeld,

    danke für Ihre Bewerbung um einen Platz in unserem Wochenendkurs „Zurück in den Job“. Wir prüfen, ob Ihre Teilnahmegebühr bezuschusst werden kann, und melden uns binnen zehn Tagen. Kinderbetreuung ist vor Ort möglich.

    Das Kursbüro
- kind: confirmation
  from: "Hamish Orr <hamish@glenorr-estate.example.org>"
  subject: "Re: Underkeeper"
  text: |
    Got your letter and references, thank you. Lambing just now so it'll be a fortnight before I sit down with the applications. H.
- kind: rejection
  from: "Agence Pixel & Plume <hello@pixelplume.example.org>"
  subject: "Ton stage chez nous"
  text: |
    Coucou Emma,

    On aurait adoré te dire oui, mais on n'accueille qu'une stagiaire à la fois et la place vient d'être prise. Ton book est plein de belles choses, ne lâche rien.

    Des bises de toute l'équipe
- kind: interview
  from: "Rhiannon Teague <r.teague@castellan-law.example.org>"
  subject: "Your adjustments for the 18th"
  text: |
    Dear Mr Whitlock,

    Thank you for letting us know what you need. Your interview for the legal secretary post is confirmed for 2pm on the 18th in a ground-floor room, and you'll have 25% extra time for the typing exercise. A parking bay is reserved.

    Kind regards,
    Rhiannon
- kind: other
  from: "Préfecture - rendez-vous <ne-pas-repondre@rdv-pref.example.org>"
  subject: "Convocation à un entretien"
  text: |
    Madame,

    Dans le cadre de votre demande de naturalisation, vous êtes convoquée le 21 janvier à 9 h 15, guichet 6. Présentez les originaux de toutes les pièces, dont votre contrat de travail. En cas d'absence injustifiée, la demande pourra être classée sans suite.
- kind: interview
  from: "Ines Wohlrab <wohlrab@sensorik-elbtal.example.org>"
  subject: "Reisedaten für Ihr Interview"
  text: |
    Hallo Herr Dr. Anand,

    anbei Bahnticket und Hotelbuchung für Ihren Besuch am 14. Wir starten um 9 Uhr mit Ihrem Fachvortrag, danach folgen Gespräche mit Entwicklungsleitung und Personalabteilung. Gegen 14 Uhr sind Sie fertig. Ich hole Sie am Empfang ab.

    Gute Anreise
    Ines Wohlrab
- kind: confirmation
  from: "Jobalis <notification@jobalis.example.org>"
  subject: "Candidature envoyée : Magasinier H/F"
  text: |
    C'est parti, Yohan ! L'entreprise Quincaillerie Dumontel a reçu votre CV et votre message. Elle répond en moyenne sous neuf jours. Vous pourrez la relancer depuis votre tableau de bord.

    Ces offres pourraient aussi vous plaire : cariste, agent de quai, vendeur comptoir.
- kind: rejection
  from: "Malerbetrieb Zink <zink@maler-zink.example.org>"
  subject: "Re: Suche Arbeit als Maler"
  text: |
    Brauchen zur Zeit keinen, Auftragslage ist mau. Trotzdem danke für die Bewerbung. Zink
- kind: other
  from: "Talentspring Webinars <hello@talentspring.example.org>"
  subject: "Confirmed: Ace Your Final Interview, Tue 1pm"
  text: |
    Hi Dana,

    Your seat is saved for Tuesday's live masterclass. Coach Lyle Benning will take apart three mock interviews and answer audience questions. Your camera stays off. Can't attend? We'll email the recording to everyone who registered.

    Add to calendar
- kind: interview
  from: "Romain Escoffey <r.escoffey@horlogerie-valjoux-nord.example.org>"
  subject: "Essai à l'établi"
  text: |
    Bonjour Madame,

    Votre dossier d'horlogère nous intéresse vivement. Auriez-vous la possibilité de passer une demi-journée à la manufacture pour un essai d'assemblage, suivi d'une discussion ? Le 8 ou le 10 mai nous conviendraient. Vous pouvez prendre vos propres brucelles.

    Meilleures salutations,
    Romain Escoffey
- kind: rejection
  from: "Victor Adebanjo <victor@stratham-capital.example.org>"
  subject: "Closing the loop"
  text: |
    Elena,

    The partners met this morning. There was real support for you, but not the unanimous view we require to make an offer. I didn't want to leave you hanging over the holidays. Thank you for all the hours you gave us.

    Victor
- kind: confirmation
  from: "Polizei Einstellungsberatung <auswahl@pol-karriere.example.org>"
  subject: "Bewerbernummer 58-2210"
  text: |
    Sehr geehrte Frau Krohn,

    Ihre Onlinebewerbung für den gehobenen Dienst wurde registriert. Zunächst prüfen wir die formalen Voraussetzungen. Erst danach entscheidet sich, ob Sie zum Testverfahren zugelassen werden. Geben Sie bei Rückfragen stets Ihre Bewerbernummer an.
- kind: other
  from: "Ferienhof Deichblick <buchung@deichblick.example.org>"
  subject: "Ihre Anfrage"
  text: |
    Liebe Frau Stenzel,

    vielen Dank für Ihr Interesse an unserem Hof. Leider muss ich Ihnen absagen, die Wohnung ist in den Herbstferien bereits anderweitig vergeben. Gern merke ich Sie vor, falls jemand abspringt.

    Herzliche Grüße
    Antje Boysen
- kind: interview
  from: "Fitwerk Studioleitung <leitung@fitwerk-sued.example.org>"
  subject: "Wir haben noch nichts von dir gehört"
  text: |
    Hi Dennis,

    letzte Woche hatten wir dich zum Bewerbungsgespräch als Trainer eingeladen, vielleicht ist die Mail untergegangen. Der Termin am Montag um 17 Uhr wäre noch frei. Sag bitte bis morgen zu oder ab.

    Sportliche Grüße
    Caro
- kind: rejection
  from: "Assurances Primavel <carrieres@primavel.example.org>"
  subject: "Gestionnaire sinistres – réf. 7741"
  text: |
    Bonjour Monsieur Nguyen,

    Votre candidature a retenu toute notre attention. Elle ne figure cependant pas dans la sélection finale. Sauf avis contraire de votre part, nous l'intégrons à notre vivier et vous recontacterions pour un entretien si un autre besoin se présentait.

    Le pôle recrutement
- kind: confirmation
  from: "Dr Leila Marchetti <l.marchetti@coastal-institute.example.org>"
  subject: "Postdoc application - letters in"
  text: |
    Dear Jonas,

    Your third reference arrived this morning, so your file for the postdoctoral position is now complete. I'm reading applications over the next few weeks, between field trips. Thanks for your interest in the lab.

    Leila
- kind: other
  from: "Boutique Linéa <commandes@linea-maison.example.org>"
  subject: "Nous n'avons pas pu donner suite"
  text: |
    Bonjour,

    Votre paiement en trois fois a été refusé par notre partenaire et votre commande n° 90312 a donc été annulée. Aucun montant n'a été débité. Vous pouvez la renouveler avec un autre moyen de règlement.

    Le service client
- kind: interview
  from: "Shona Baptiste <shona@evergreen-cleaning.example.org>"
  subject: "cleaning job"
  text: |
    Hi Maria its Shona from Evergreen, saw your application. Are you ok for me to ring you about 2 today? Just a few questions about your experiance and what hours you want, 10 mins tops
- kind: rejection
  from: "Lennart Böhm <lennart@solarkraut.example.org>"
  subject: "Danke für deine Zeit"
  text: |
    Hey Miriam,

    wir haben nach dem Team-Lunch alle Eindrücke zusammengetragen, und der Funke ist nicht ganz übergesprungen. Ein Angebot wird es von uns daher nicht geben. Wenn du magst, erkläre ich dir die Gründe gern kurz am Telefon.

    Mach's gut
    Lennart
- kind: confirmation
  from: "École Montessori des Coteaux <direction@montessori-coteaux.example.org>"
  subject: "Re: poste d'éducatrice 3-6 ans"
  text: |
    Chère Madame,

    Merci pour votre message et votre CV, que je lirai attentivement pendant les vacances. L'annonce reste ouverte jusqu'au 30 avril, je ne prendrai aucune décision avant.

    Bien à vous,
    Agnès Rivoal
- kind: interview
  from: "Hafenlogistik Brunswik <personal@hl-brunswik.example.org>"
  subject: "Bahnstreik am Donnerstag"
  text: |
    Sehr geehrte Frau Nkosi,

    schade, dass Sie wegen des Streiks nicht anreisen können. Das wirkt sich selbstverständlich nicht auf Ihre Bewerbung aus. Wir haben Ihr Gespräch auf Dienstag, den 30., um 11 Uhr verlegt. Ort und Gesprächspartner bleiben gleich.

    Freundliche Grüße
    Ole Martens
- kind: other
  from: "Harrow Lane Motors <service@harrowlane.example.org>"
  subject: "Assessment slot for Monday"
  text: |
    Hi Mr Doyle,

    We can fit you in on Monday at 8.30 for the damage assessment your insurer asked for. It takes about 40 minutes and you're welcome to wait. Ask for Gary at reception. Please reply to confirm.
- kind: rejection
  from: "Crownpoint Security Vetting <vetting@crownpoint.example.org>"
  subject: "Application ref. CP-1193"
  text: |
    Dear Mr Rahman,

    Airside roles require five years of continuous, verifiable address history. As we have been unable to establish this, your application for Security Officer cannot go any further. Your original documents will be returned by recorded delivery.

    Resourcing and Vetting
- kind: interview
  from: "Valérie Hoarau <v.hoarau@australe-distribution.example.org>"
  subject: "Vos disponibilités"
  text: |
    Bonjour Monsieur Payet,

    Le poste de chef de rayon est hélas déjà pourvu. En revanche, votre candidature nous intéresse pour celui d'adjoint de magasin, et j'aimerais en discuter de vive voix. Quand pourriez-vous venir au siège cette semaine ?

    Valérie Hoarau
- kind: confirmation
  from: "Hotel Vier Linden <info@vierlinden.example.org>"
  subject: "AW: Bewerbung Housekeeping"
  text: |
    Guten Tag, dankend erhalten und an unsere Hausdame weitergeleitet. Sie prüft Ihre Bewerbung und meldet sich.

    Mit gastfreundlichen Grüßen
    Rezeption
    Kennen Sie schon unseren Sonntagsbrunch? Jetzt Tisch reservieren!
- kind: other
  from: "Netzwerk Berufswelt <mitteilung@berufswelt.example.org>"
  subject: "Ihr Profil wurde 7-mal aufgerufen"
  text: |
    Hallo Herr Eckert,

    diese Woche haben sich auch zwei Recruiter Ihr Profil angesehen. Mit Premium erfahren Sie, wer es war, und erhalten bis zu dreimal mehr Einladungen zu Gesprächen. Außerdem: Gratulieren Sie Sonja Pfeil zur neuen Position!

    Benachrichtigungen verwalten
- kind: rejection
  from: "Labor Dr. Quast <personal@labor-quast.example.org>"
  subject: "MTLA – Ihre Unterlagen"
  text: |
    Sehr geehrte Frau Hosseini,

    wir bestätigen den Eingang Ihrer Bewerbung vom 3. Juli. Ohne die deutsche Berufsanerkennung dürfen wir Sie allerdings nicht beschäftigen und können die Bewerbung deshalb nicht weiterverfolgen. Sobald die Urkunde vorliegt, können Sie sich gern neu bewerben.

    Mit freundlichen Grüßen
    K. Ahlers
- kind: interview
  from: "Bestattungen Ruhland <ruhland@bestattungen-ruhland.example.org>"
  subject: "Ihr Schreiben"
  text: |
    Sehr geehrter Herr Timm,

    Quereinsteiger sind uns willkommen. Ob dieser Beruf etwas für einen ist, merkt man jedoch erst im Alltag. Ich schlage vor, Sie begleiten uns am 5. und 6. Februar zur Probe. Dunkle Kleidung genügt, Beginn ist um acht.

    Mit freundlichem Gruß
    Elisabeth Ruhland
- kind: other
  from: "Résidence Les Arcades <admission@arcades-logement.example.org>"
  subject: "Candidature enregistrée"
  text: |
    Bonjour Monsieur Bakari,

    Votre candidature pour un studio en résidence jeunes actifs est enregistrée sous le numéro 4418. Elle sera présentée à la prochaine commission. Si elle est retenue, nous vous proposerons un entretien et une visite du logement.

    Le service des admissions
- kind: rejection
  from: "Talent Team Orbisana <talent@orbisana-tech.example.org>"
  subject: "Neuigkeiten von uns"
  text: |
    Hallo Philipp,

    wir machen es kurz, weil wir wissen, dass du wartest: Du hast es nicht in die nächste Runde geschafft. Aus rechtlichen Gründen dürfen wir keine Einzelheiten nennen. Wie fandest du unseren Bewerbungsprozess? Über zwei Minuten Feedback freuen wir uns.

    Dein Talent Team
- kind: interview
  from: "Outback Solar Crew <jobs@outbacksolar.example.org>"
  subject: "Installer role"
  text: |
    G'day Lachie,

    Had a look at your resume and reckon you could be a good fit. Can you swing by the depot Thursday arvo, say 3:30, to meet me and the leading hand? Bring your tickets.

    Cheers,
    Bron
- kind: confirmation
  from: "Universitätsbibliothek Lahnstadt <verwaltung@ub-lahnstadt.example.org>"
  subject: "Studentische Hilfskraft Ausleihe"
  text: |
    Guten Tag,

    wir haben Ihre Bewerbung samt Immatrikulationsbescheinigung erhalten. Die Frist läuft noch bis zum 15. des Monats, anschließend beginnt die Auswahl. Aus dieser Bestätigung lässt sich kein Anspruch auf ein Gespräch ableiten.

    Ihre Bibliotheksverwaltung
- kind: rejection
  from: "Patrice Lenormand <p.lenormand@imprimerie-lenormand.example.org>"
  subject: "Re: Merci pour l'entretien"
  text: |
    Bonjour,

    Plaisir partagé. Je ne vais pas vous faire attendre pour rien : j'ai signé hier avec un ancien de la maison qui souhaitait revenir. Bonne route à vous.

    PL

    > Je vous remercie pour votre accueil et vous confirme ma motivation.
- kind: interview
  from: "Jugendhilfe Ankerplatz <leitung@ankerplatz-jh.example.org>"
  subject: "Wohngruppe sucht Verstärkung – und du uns"
  text: |
    Hallo Merle,

    deine Bewerbung hat im Team die Runde gemacht, und alle sind gespannt auf dich. Komm am Mittwoch um 10 in unsere Teamsitzung, danach sprechen wir zu zweit weiter. Das Führungszeugnis brauchst du dafür noch nicht.

    Bis dann
    Hauke
- kind: other
  from: "Wrenfield Building Society <mortgages@wrenfield.example.org>"
  subject: "Your interview is booked"
  text: |
    Dear Ms Pollard,

    Your mortgage interview with Adam Frear is on 11 July at 10am at our High Street branch. Allow ninety minutes. Please bring proof of deposit, your employment contract and three months of statements. To reschedule, call the branch.
- kind: rejection
  from: "Camp Tamarack Staffing <staff@camptamarack.example.org>"
  subject: "Summer counselor decisions"
  text: |
    Hi Becca,

    So many of last year's counselors are coming back that we had just three openings, and we weren't able to find a spot for you on this summer's staff. We loved your energy and hope you'll think of us next year.

    Happy trails,
    Coach Dan
- kind: interview
  from: "Cabinet Sorel & Associés <secretariat@sorel-associes.example.org>"
  subject: "Collaboration en droit social"
  text: |
    Chère Consœur,

    Maître Sorel, qui a lu votre candidature, vous recevra volontiers le mardi 19 à 18 h 45, à son retour d'audience. Auriez-vous l'obligeance de me dire si cet horaire vous agrée ?

    Votre bien dévouée,
    Hortense Mille
- kind: confirmation
  from: "Tandem Cycles <people@tandemcycles.example.org>"
  subject: "What happens now"
  text: |
    Hi Olu,

    You've applied to be a Workshop Mechanic. Thank you! Here's how we hire:
    1. We read your application (you are here)
    2. If it's a match, a short call
    3. A paid trial shift
    If we decide not to go ahead at any point, we'll tell you.
- kind: rejection
  from: "Metzgerei Obermaier <laden@metzgerei-obermaier.example.org>"
  subject: "Bewerbung"
  text: |
    Sehr geehrter Herr Lang,
    zu unserer Entlastung senden wir Ihnen anbei Ihre Unterlagen zurück. Wir haben uns anders entschieden. Für die Zukunft alles gute.
    Fam. Obermaier
- kind: other
  from: "Krankenkasse Vitalis Nord <leistung@vitalis-nord.example.org>"
  subject: "Entscheidung über Ihren Antrag"
  text: |
    Guten Tag Frau Demuth,

    wir haben Ihre Unterlagen sorgfältig geprüft. Die beantragte Mutter-Kind-Kur können wir leider nicht bewilligen, da ambulante Maßnahmen noch nicht ausgeschöpft sind. Gegen diesen Bescheid können Sie innerhalb eines Monats Widerspruch einlegen.

    Ihre Vitalis Nord
- kind: interview
  from: "Personal Voralpen Molkerei <personal@voralpen-molkerei.example.org>"
  subject: "Terminbestätigung"
  text: |
    Sehr geehrter Herr Jovanović,

    wie vereinbart bestätigen wir Ihren Vorstellungstermin als Schichtführer am 17. Jänner um 9 Uhr im Werk Amstetten. Bitte beim Portier melden. Für den Rundgang sind Schmuck und Uhren abzulegen.

    Freundliche Grüße
    Andrea Haselsteiner
- kind: confirmation
  from: "Mutualité du Hainaut Vert <jobs@mhv.example.org>"
  subject: "Conseiller en agence (h/f/x)"
  text: |
    Bonjour Madame Lejeune,

    Votre candidature nous est bien parvenue. Nos chargés de sélection vont la parcourir et vous reviendront endéans les trois semaines. D'ici là, signalez-nous tout changement d'adresse ou de numéro de GSM.

    Bien à vous,
    Team Sélection
- kind: rejection
  from: "Gareth Pugh <g.pugh@severnside-water.example.org>"
  subject: "Process Operator - outcome"
  text: |
    Dear Mr Ali,

    You met the standard at interview, but other candidates scored more highly and both posts have gone to them. Your result stays on record for six months. Thank you for your interest in working with us.

    Yours sincerely,
    Gareth Pugh
- kind: other
  from: "Lettre Cap Carrière <lettre@capcarriere.example.org>"
  subject: "« Votre profil a retenu notre attention »"
  text: |
    Que veulent vraiment dire les formules des recruteurs ? Cette semaine, nous décodons dix phrases toutes faites. À lire aussi : relancer sans agacer, négocier son salaire en fin d'entretien, et le portrait d'un banquier devenu fromager.

    Gérer mon abonnement
- kind: interview
  from: "Bettina Scholl <scholl@vorstandsbuero-kernau.example.org>"
  subject: "Abendessen mit Herrn Kernau"
  text: |
    Sehr geehrte Frau von Ahlen,

    der Inhaber möchte die Finalisten für die kaufmännische Leitung in ungezwungenem Rahmen erleben. Ich habe für den 9. Oktober um 19 Uhr einen Tisch im Ratskeller reserviert. Lässt sich das bei Ihnen einrichten?

    Mit verbindlichen Grüßen
    Bettina Scholl
- kind: rejection
  from: "Pizzeria Da Nello <nello@danello.example.org>"
  subject: "Re: livreur"
  text: |
    Salut c est gentil mais on a trouvé. Pas la peine de passer demain du coup. Bonne chance
- kind: interview
  from: "Helena Brandreth <helena@brandreth-pr.example.org>"
  subject: "Writing test"
  text: |
    Hi Idris,

    You're down to the last four for Account Executive. Next is a timed writing test, done from home: I send a brief, you send back a press release an hour later. Tell me when on Monday or Tuesday you'd like the clock to start.

    Helena
- kind: confirmation
  from: "Sven Rademacher <rademacher@it-koepfe.example.org>"
  subject: "Kurzes Update"
  text: |
    Hallo Herr Nasser,

    leider noch nichts Neues: Ihre Bewerbung als Systemadministrator liegt weiterhin beim IT-Leiter, der diese Woche auf einer Messe ist. Das ist kein schlechtes Zeichen. Ich hake Montag nach.

    Schönes Wochenende
    Sven Rademacher
- kind: rejection
  from: "Stadtmuseum Hallbrück <direktion@museum-hallbrueck.example.org>"
  subject: "Kuratorenstelle"
  text: |
    Sehr geehrter Herr Dr. Wendt,

    infolge der Haushaltssperre wird das Besetzungsverfahren ohne Ergebnis aufgehoben. Eine erneute Ausschreibung ist nicht vorgesehen. Es ist mir unangenehm, dass Sie Ihr Ausstellungskonzept umsonst erarbeitet haben.

    Mit kollegialem Gruß
    Dr. Almut Seeger
- kind: other
  from: "Tante Rosi <rosi.kellner@post.example.org>"
  subject: "Muss leider absagen"
  text: |
    Liebe Steffi,

    danke für die Einladung, aber am Samstag schaffe ich es nicht. Wir sind auf Station so knapp besetzt, dass ich einspringen muss, es bewirbt sich ja keiner mehr. Können wir uns stattdessen Dienstag um drei treffen?

    Drück dich
    Rosi
- kind: interview
  from: "Mairie de Pont-Sorel <rh@pont-sorel.example.org>"
  subject: "Erratum : horaire"
  text: |
    Monsieur,

    Une erreur s'est glissée dans notre précédent courriel. Le jury de recrutement pour le poste de policier municipal vous entendra à 14 h 30, et non à 10 h 30. La date du 12 juin est inchangée. Veuillez accepter nos excuses.

    Service du personnel
- kind: rejection
  from: "Lumen Telecom Careers <donotreply@lumentel.example.org>"
  subject: "We've reviewed your assessment"
  text: |
    Hi Shanice,

    Thanks for completing the online assessment for Customer Advisor. Your responses suggest this role wouldn't play to your strengths, so this is where your application ends. A personalised report is attached, which we hope helps with your search.

    Please do not reply to this email.
- kind: confirmation
  from: "Paysages Verdier <bureau@paysages-verdier.example.org>"
  subject: "RE: ouvrier paysagiste"
  text: |
    Bonjour, candidature bien reçue. Mon mari est sur les chantiers toute la semaine, je lui montre ce week end et on vous dit. Mme Verdier
- kind: interview
  from: "Schreinerei Amstutz <info@amstutz-holz.example.org>"
  subject: "Re: Terminvorschläge"
  text: |
    Guten Morgen Frau Lüthi

    Nehmen wir den Donnerstag, 17 Uhr. Bringen Sie doch ein paar Fotos Ihrer Arbeiten mit.

    Gruss, P. Amstutz

    > Für das Vorstellungsgespräch ginge es mir am Dienstag oder Donnerstag nach Feierabend.
- kind: other
  from: "City of Marlow Falls Permits <permits@marlowfalls.example.org>"
  subject: "Application status: under review"
  text: |
    Dear Applicant,

    We have received your application and supporting documents for a residential parking permit. Staff review applications in the order received, usually within 15 business days. We will contact you if anything is missing.

    Reference: RP-30962
- kind: rejection
  from: "ONG Sources Vives <recrutement@sourcesvives.example.org>"
  subject: "Coordinateur logistique – mission Tchad"
  text: |
    Bonjour Ibrahim,

    Le contexte de cette mission exige une première expérience de terrain, que votre parcours ne présente pas encore. Nous n'irons donc pas plus loin ensemble pour ce poste. Votre engagement nous a marqués et nous vous encourageons à persévérer.

    Le pôle RH
- kind: interview
  from: "St Aidan's Hospice People Team <people@staidans.example.org>"
  subject: "Questions in advance"
  text: |
    Dear Ruth,

    We want everyone to be at their best, so attached are the six questions we'll ask when we see you on Friday at 9.45 about the Ward Clerk post. You're welcome to bring notes. Martin will collect you from reception.

    People Team
- kind: confirmation
  from: "Discounter Preiswert Karriere <karriere@preiswert-markt.example.org>"
  subject: "Deine Kurzbewerbung"
  text: |
    Hallo Justin,

    das ging schnell! Deine 60-Sekunden-Bewerbung als Verkäufer in Gera ist raus und liegt bei der zuständigen Verkaufsleitung. Einen Lebenslauf kannst du freiwillig im Portal ergänzen. Du warst das gar nicht? Dann ignoriere diese Mail.
- kind: rejection
  from: "Ingenieurbüro Falk <falk@ib-falk.example.org>"
  subject: "Pflichtpraktikum Sommersemester"
  text: |
    Hallo Frau Demir,

    gern hätte ich Ihnen etwas Erfreulicheres geschrieben. Uns fehlt im Sommer schlicht jemand, der Sie vernünftig betreuen könnte, und zum Kaffeekochen sind Sie zu schade. Bitte planen Sie ohne uns.

    Beste Grüße
    Rainer Falk
- kind: interview
  from: "Boulangerie Au Pain Levé <fournil@painleve.example.org>"
  subject: "Apprentissage"
  text: |
    Bonjour Nolan,

    Viens avec un de tes parents mercredi à 14h30, on se présentera et je te ferai voir le fournil. Amène tes deux derniers bulletins. Je vois trois jeunes pour une place.

    M. Grondin
- kind: other
  from: "Centre d'imagerie du Lac <secretariat@imagerie-lac.example.org>"
  subject: "Report de votre rendez-vous"
  text: |
    Madame,

    Notre appareil étant en panne, nous devons malheureusement déplacer votre examen de jeudi. Nous pouvons vous recevoir lundi 16 à 8 h 10 ou mardi 17 à 13 h. Merci de nous indiquer votre préférence.

    Le secrétariat
- kind: rejection
  from: "Annika Solberg <annika@fjordline-design.example.org>"
  subject: "Re: Open application"
  text: |
    Hi Theo,

    Thanks for thinking of us. We're a studio of five and intend to stay that size, so there's no seat to offer you, now or in the foreseeable future. Your furniture work is beautiful. Good luck out there.

    Annika
- kind: interview
  from: "Recruiting-Assistent Paketo <bot@paketo.example.org>"
  subject: "Noch ein Klick bis zum Gespräch"
  text: |
    Hallo Andrej,

    du erfüllst alle Voraussetzungen für den Job als Zusteller. Wähle jetzt deinen Kennenlerntermin im Depot Kassel:

    Mo 08:00 Uhr
    Di 13:30 Uhr
    Do 08:00 Uhr

    Dauer ca. 30 Minuten. Bitte Führerschein mitbringen.
- kind: confirmation
  from: "Office of the County Attorney <hiring@brenner-county.example.org>"
  subject: "Status inquiry"
  text: |
    Mr. Kowalczyk,

    In response to your voicemail: the "inactive" label in the portal refers to the posting, which has closed, and not to you. Your application has not been rejected. It is with the division chief for review.

    Denise Harmon
    HR Analyst
- kind: other
  from: "Förderstelle Solar Land Oberau <foerderung@oberau.example.org>"
  subject: "Ihr Ansuchen"
  text: |
    Sehr geehrter Herr Brunner,

    aufgrund der Vielzahl an Einreichungen sind die Mittel für heuer ausgeschöpft. Ihr Ansuchen um Förderung eines Batteriespeichers kann daher nicht berücksichtigt werden. Wir bedauern, keine günstigere Mitteilung machen zu können.

    Für die Förderstelle
    Mag. Eder
- kind: interview
  from: "Tobias Wren <tobias@wrenandfinch.example.org>"
  subject: "Are you still looking?"
  text: |
    Hello Amara,

    You applied for our office manager job in March and we turned you down, which I've rather regretted. It's open again. Would you be willing to come in for a conversation with me and my co-founder? Any morning next week works.

    Tobias
- kind: rejection
  from: "Aéro-Composites Garonne <rh@ac-garonne.example.org>"
  subject: "Votre candidature du 11/09"
  text: |
    Madame, Monsieur,

    Nous accusons réception de votre candidature et vous en remercions. Nous ne disposons actuellement d'aucun poste en adéquation avec vos compétences. Conformément à la réglementation, vos données seront supprimées.

    Service Ressources Humaines
    Pensez à l'environnement : n'imprimez ce message que si nécessaire.
- kind: confirmation
  from: "Pflegedienst Sonnenweg <buero@pd-sonnenweg.example.org>"
  subject: "Zeugnisse erhalten"
  text: |
    Hallo Frau Kowal,

    danke fürs Nachreichen, jetzt haben wir alles für Ihre Bewerbung beisammen. Frau Hennig ist diese Woche leider selbst auf Tour und kommt erst danach zum Lesen. Sie hören von uns.

    Liebe Grüße aus dem Büro
- kind: other
  from: "Priyanka <priyanka.rao@mailbox.example.org>"
  subject: "Fwd: Interview invitation"
  text: |
    LOOK what I just got!! The zoo actually wants to see me! Can you do a practice run with me on Sunday? I'll bring cake.

    P x

    > Dear Priyanka, we would like to invite you to interview
    > for the post of Education Officer on 4 June at 11am.
- kind: interview
  from: "Énergies Lauragais <talents@energies-lauragais.example.org>"
  subject: "Préqualification téléphonique"
  text: |
    Bonjour Madame Costes,

    J'ai votre CV sous les yeux pour le poste de chargée d'affaires. Avant de le transmettre au manager, j'aimerais échanger vingt minutes avec vous sur votre projet, votre préavis et vos prétentions. Demain 12 h 15, est-ce envisageable ?

    Quentin Abadie
- kind: rejection
  from: "Flugdienst Aerolind <cabin@aerolind.example.org>"
  subject: "Ihr Ergebnis"
  text: |
    Liebe Frau Sattler,

    nicht jede Reise führt ans gewünschte Ziel. Nach Auswertung Ihres Videointerviews können wir Sie nicht als Flugbegleiterin an Bord begrüßen. Nach einer Sperrfrist von zwölf Monaten steht Ihnen ein neuer Versuch offen.

    Ihr Cabin Recruiting
- kind: confirmation
  from: "Réseau Bus Ardenne <emploi@busardenne.example.org>"
  subject: "Nous ne vous oublions pas"
  text: |
    Bonjour Cédric,

    Voilà trois semaines que vous avez postulé comme mécanicien poids lourds. Votre dossier est toujours entre les mains du responsable d'atelier. Si vous avez trouvé un emploi entre-temps, vous pouvez retirer votre candidature depuis votre compte.

    L'équipe recrutement
- kind: interview
  from: "Kayleigh Dunn <kayleigh@polished-nails.example.org>"
  subject: "trade test"
  text: |
    Hiya hun loved ur pics! Could you pop in tues at 11 and do a full set on one of the girls so i can see ur work? If were both happy we can talk about days. K xx
- kind: other
  from: "Club nautique de Kerlouan <bureau@cn-kerlouan.example.org>"
  subject: "Stage de voile : plus de place"
  text: |
    Bonjour,

    Malgré tout l'intérêt de votre demande, nous ne pouvons pas vous accueillir au stage de catamaran du 8 juillet, déjà complet. Votre chèque d'inscription ne sera pas encaissé. Il reste quelques places fin août.

    Bon vent,
    Le bureau
- kind: rejection
  from: "Colleen Maddox <cmaddox@tri-river-credit.example.org>"
  subject: "Thursday's interview"
  text: |
    Dear Andre,

    I need to cancel your interview this Thursday. A candidate we saw earlier has accepted the teller position, and it wouldn't be fair to have you take time off for a job that's gone. I apologize for the short notice.

    Colleen Maddox
    Branch Manager
- kind: interview
  from: "Forstbetrieb Hohe Tanne <revier3@hohetanne.example.org>"
  subject: "Forstwirt"
  text: |
    Tag Herr Ziegler,

    Treffpunkt Freitag 7:30 am Wanderparkplatz Köhlerhütte. Erst kurze Arbeitsprobe mit der Säge, dann Gespräch im Bauwagen. Schnittschutz bitte selbst mitbringen. Bei Sturm verschieben wir.

    Waidmannsheil
    Revierleiter Busch
- kind: confirmation
  from: "Maplecrest Senior Living <careers@maplecrest.example.org>"
  subject: "Two applications on file"
  text: |
    Hello Jocelyn,

    We received your applications for both Dietary Aide and Activities Assistant. Each goes to a different manager and will be considered separately, so you may hear back at different times. Thank you for wanting to make a difference for our residents.
- kind: rejection
  from: "Musikschule Tonleiter <leitung@ms-tonleiter.example.org>"
  subject: "Nach Ihrer Lehrprobe"
  text: |
    Lieber Herr Castillo,

    Ihr Spiel hat uns alle berührt. Die Gitarrenklasse wird ab September dennoch eine Kollegin übernehmen, die viel Erfahrung mit den ganz Kleinen mitbringt. Haben Sie herzlichen Dank für den schönen Vormittag.

    Mit musikalischen Grüßen
    Dorothee Wendel
- kind: confirmation
  from: "Wasserverband Untere Lenne <personal@wv-lenne.example.org>"
  subject: "Ihre Bewerbung als Abwassermeister"
  text: |
    Sehr geehrter Herr Grothe,

    für Ihre Bewerbung bedanken wir uns. Ihren Hinweis auf eine Schwerbehinderung haben wir vermerkt und die zuständige Vertretung beteiligt. Das Verfahren wird einige Wochen dauern. Im Fall einer Absage löschen wir Ihre Daten nach sechs Monaten.

    Mit freundlichen Grüßen
    Sachgebiet Personal
- kind: interview
  from: "Hôtel Le Grand Cerf <hebergement@grandcerf.example.org>"
  subject: "Veilleur de nuit"
  text: |
    Monsieur,

    Plutôt qu'un entretien classique, je vous propose de passer deux heures à la réception avec moi jeudi, de 21 h à 23 h. Vous verrez la réalité du poste et je pourrai apprécier votre anglais. Cela vous irait-il ?

    Cordialement,
    Armelle Duthoit
- kind: rejection
  from: "Marlon Pike <marlon@pikeremovals.example.org>"
  subject: "Re: driver/porter"
  text: |
    Sorry pal insurance wont cover under 25s on the vans so its a non starter. Thanks for applying tho. Marlon
- kind: other
  from: "Immobilien Sauter <sauter@immo-sauter.example.org>"
  subject: "Sie sind in der engeren Auswahl"
  text: |
    Sehr geehrte Frau Novak,

    Ihre Bewerbungsmappe hat die Vermieterin überzeugt. Sie möchte Sie gern persönlich kennenlernen, bevor sie die Dachwohnung vergibt. Passt Ihnen Freitag um 17:30 Uhr direkt am Objekt? Bitte eine aktuelle Bonitätsauskunft mitbringen.

    Freundliche Grüße
    M. Sauter
- kind: interview
  from: "Lena von Frachtfuchs <lena@frachtfuchs.example.org>"
  subject: "Case Study + nächster Call"
  text: |
    Hi Can,

    der Call gestern hat Spaß gemacht! Im Anhang findest du eine kleine Aufgabe für die Sales-Rolle. Pitch uns deine Lösung am Dienstag um 14 Uhr, mit dabei ist dann auch unser Gründer. Kalendereinladung kommt gleich.

    LG Lena
- kind: rejection
  from: "Grands Magasins Aurore <recrutement@gm-aurore.example.org>"
  subject: "Job étudiant - caisse"
  text: |
    Bonjour Salomé,

    Vos disponibilités ne couvrant pas le samedi, votre candidature a été écartée. Si votre emploi du temps évolue au second semestre, n'hésitez pas à en déposer une nouvelle.

    À bientôt dans nos magasins,
    L'équipe recrutement
- kind: other
  from: "Ridgeway Coding School <admissions@ridgewaycode.example.org>"
  subject: "Your entrance test result"
  text: |
    Hi Jamal,

    Thanks for applying to our evening web development course. Your score wasn't quite high enough for us to offer you a seat in the January cohort. Your tuition deposit has been refunded. Try our free prep lessons and reapply for April.

    Admissions
- kind: confirmation
  from: "Beatrix Lyle <beatrix@lyle-literary.example.org>"
  subject: "Out of office Re: Assistant vacancy"
  text: |
    I'm at a book fair until the 22nd. If you're writing about the assistant vacancy, your application has reached me and will be read on my return. There's no need to send it again. For rights enquiries, please contact Tom.
- kind: interview
  from: "Zahntechnik Perlweiß <labor@zt-perlweiss.example.org>"
  subject: "Gute Besserung!"
  text: |
    Hallo Frau Arslan,

    danke, dass Sie Bescheid gesagt haben. Kurieren Sie sich in Ruhe aus. Den Probetag im Labor holen wir einfach am 21. nach, wieder ab 8 Uhr. Die Stelle läuft Ihnen bis dahin nicht weg.

    Viele Grüße
    Bernd Kolbe
- kind: rejection
  from: "HR Services Tessaro Pharma <hr-services@tessaro.example.org>"
  subject: "Regulatory Affairs Manager (m/w/d)"
  text: |
    Sehr geehrte Frau Dr. Bellini,

    wir kommen zurück auf Ihre Bewerbung und das angenehme Zweitgespräch. Im direkten Vergleich waren es Nuancen, die den Ausschlag für eine andere Person gegeben haben. Wir würden uns freuen, wenn Sie uns dennoch in guter Erinnerung behalten.

    Mit freundlichen Grüßen
    i. A. Jan Oster

    Pflichtangaben und Datenschutzhinweise: tessaro.example.org/impressum
- kind: other
  from: "Radio Val d'Orne <antenne@radiovaldorne.example.org>"
  subject: "Proposition d'interview"
  text: |
    Bonjour Madame Hamel,

    Nous préparons une émission sur les jardins partagés et votre voisine nous a donné votre nom. Accepteriez-vous un entretien de dix minutes en studio, mercredi à 11 h ? Ce sera très détendu.

    Merci d'avance,
    Gaspard, pour la matinale
- kind: interview
  from: "Imani Rhodes <irhodes@bayline-transit.example.org>"
  subject: "Panel postponed one week"
  text: |
    Dear Mr. Castellanos,

    Because of the storm warning, our offices will be closed Tuesday and no interviews will take place that day. Your Dispatcher panel has been moved to Tuesday the 23rd at 1:15 PM. Please acknowledge this message.

    Stay safe,
    Imani Rhodes
- kind: confirmation
  from: "Institut Pasquier-Lorne <emplois@pasquier-lorne.example.org>"
  subject: "Ingénieur d'études – dossier recevable"
  text: |
    Bonjour,

    Après vérification administrative, votre dossier de candidature est complet. Il est maintenant soumis au responsable scientifique. D'éventuelles auditions se tiendraient courant novembre ; ce courriel ne préjuge pas de la décision.

    Le portail emploi de l'Institut
- kind: rejection
  from: "Hofladen Wiesengrund <hof@wiesengrund.example.org>"
  subject: "Re: Aushilfe Wochenmarkt"
  text: |
    Liebe Ulla, lieb dass du dich gemeldet hast! Den Samstagsstand macht jetzt unsere Nichte, wir sind also versorgt. Nimms uns nicht übel. Bis bald im Laden, Heike
- kind: other
  from: "Fahrerlaubnisbehörde Kreis Aurach <fuehrerschein@kreis-aurach.example.org>"
  subject: "Ihre Terminbuchung"
  text: |
    Guten Tag,

    wir bestätigen Ihren Termin zur persönlichen Vorsprache am 4. März um 10:20 Uhr, Wartenummer F31. Anliegen: Umtausch des Führerscheins. Mitzubringen sind Ausweis und biometrisches Foto. Bei Verspätung verfällt die Buchung.
- kind: interview
  from: "Noémie Carpentras <noemie@studio-ondine.example.org>"
  subject: "Rencontre avec l'équipe"
  text: |
    Bonjour Arthur,

    Je n'ai pas encore de réponse définitive à te donner, car les deux ingés son aimeraient te voir avant qu'on décide. Tu serais libre vendredi en fin de journée pour une heure au studio ? Promis, c'est la dernière étape.

    Noémie
- kind: rejection
  from: "Faculty Affairs <search@lindmoor-college.example.org>"
  subject: "Assistant Professor of Chemistry"
  text: |
    Dear Dr. Petrakis,

    Our department received more than two hundred applications, many from scholars of exceptional promise. The committee has now narrowed its attention to a small group of finalists, and your name is not on that list. We thank you for allowing us to read your work.

    Chair, Search Committee
- kind: confirmation
  from: "Bergbahn Hotel Arvenblick <jobs@arvenblick.example.org>"
  subject: "Merci für deine Bewerbung"
  text: |
    Allegra Joana

    Dein Dossier als Chef de Partie ist bei uns eingetroffen. Wir sind gerade in der Zwischensaison und nur reduziert im Büro, darum dauert die Prüfung etwas länger. Du hörst bis Mitte Mai von uns.

    Herzliche Grüsse aus dem Engadin
    Ladina
- kind: other
  from: "Oakhurst Dental <reception@oakhurstdental.example.org>"
  subject: "We need to move your appointment"
  text: |
    Dear Fiona,

    Unfortunately Dr Amin is away on the 14th. Would you be available on the 16th at 9.20 or the 19th at 4 instead? Our new hygienist, who joined the team this month, can see you straight afterwards.

    Reception
- kind: interview
  from: "Justizzentrum Ausbildung <ausbildung@jz-nordheide.example.org>"
  subject: "Ladung zum Auswahlverfahren"
  text: |
    Sehr geehrter Herr Pieper,

    auf Ihre Bewerbung als Justizwachtmeister werden Sie gebeten, sich am 6. Mai um 8:00 Uhr in Saal 3 einzufinden. Vorgesehen sind Diktat, Sporttest und ein Gespräch mit der Kommission. Bei Nichterscheinen gilt die Bewerbung als zurückgenommen.

    Die Geschäftsleitung
- kind: rejection
  from: "Florent Issartel <florent@hexachasse.example.org>"
  subject: "Débrief"
  text: |
    Salut Mika,

    Je t'ai laissé un vocal. Ça ne passe pas chez l'éditeur de logiciels, ils ont préféré quelqu'un de dispo immédiatement. Dommage, techniquement tu étais devant. Je te fais signe si je rentre un autre poste Java.

    Florent
- kind: interview
  from: "Fenwick Distribution <shifts@fenwickdist.example.org>"
  subject: "Reminder: tomorrow 07:30"
  text: |
    Hi Pavel,

    See you tomorrow at Gate B for your forklift assessment and interview. Wear safety boots; we'll lend you a hi-vis. The whole thing takes around two hours. If you no longer want the job, reply CANCEL so we can free the slot.
- kind: other
  from: "Kathrin <kathrin.soell@post.example.org>"
  subject: "Ich hab den Job!!!"
  text: |
    Ihr Lieben,

    nach 43 Bewerbungen und gefühlt 100 Absagen habe ich heute bei der Stadtbücherei unterschrieben! Das muss gefeiert werden: Ich lade euch am Freitag ab 19 Uhr zu mir ein. Sagt kurz, ob ihr könnt.

    Eure Kathrin
- kind: confirmation
  from: "Sami de Vélocité Express <sami@velocite-express.example.org>"
  subject: "Re: des nouvelles ?"
  text: |
    Salut Lou,

    Non non, ce n'est pas un refus ! On a juste pris du retard dans le tri des CV pour le poste de dispatcheuse. Le tien est bien dans la pile, on s'y remet lundi.

    Sami
- kind: rejection
  from: "Lehrlingsausbildung Stahlbau Enns <lehre@stahlbau-enns.example.org>"
  subject: "Dein Aufnahmetest"
  text: |
    Hallo Marcel,

    danke, dass du bei unserem Test dabei warst. Leider ist es sich heuer für dich nicht ausgegangen, alle sechs Lehrplätze sind vergeben. Vor allem in Mathe waren andere stärker. Wir halten dir für die weitere Suche die Daumen.

    Dein Ausbildnerteam
- kind: interview
  from: "Banque Cantorel <campus@cantorel.example.org>"
  subject: "Votre badge pour le 15"
  text: |
    Bonjour Madame Zerrouki,

    Vous trouverez ci-joint le code d'accès à présenter à l'accueil le 15 à 9 h 45. Vos deux entretiens pour le poste d'analyste crédit s'enchaîneront au 11e étage et se termineront vers midi. Une pièce d'identité vous sera demandée.

    L'équipe Campus
- kind: other
  from: "Lakeside Marathon <ballot@lakesidemarathon.example.org>"
  subject: "Not this time, Chris"
  text: |
    We had a record number of applicants this year, and we're sorry to tell you that you were unsuccessful in the ballot. We know it's disappointing. Charity places are still available, and we hope you'll try again next year.

    Keep running!
- kind: rejection
  from: "Sunita Verghese <sunita@cloudmason.example.org>"
  subject: "Re: Checking in"
  text: |
    Hi Ben,

    We've rescoped the role to be based in our Lisbon office, and since you told us relocating is off the table, I'm going to release you from the process rather than string you along. It was a real pleasure getting to know you.

    Sunita
- kind: confirmation
  from: "Tiefbau Harms <lohnbuero@tiefbau-harms.example.org>"
  subject: "Baggerfahrer"
  text: |
    Hallo Herr Schulte, Bewerbung und Scheine sind angekommen, liegen beim Bauleiter. Kann ein paar Tage dauern. Gruß Harms
- kind: interview
  from: "Hebammenpraxis Storchennest <team@storchennest.example.org>"
  subject: "Wir sind neugierig"
  text: |
    Liebe Judith,

    du möchtest bei uns anfangen, und wir möchten wissen, wer du bist. Frühstückst du am Montag um neun mit uns in der Praxis? Dann können wir alle Fragen zur Anstellung besprechen. Falls eine Geburt dazwischenkommt, melden wir uns.

    Anja und Merve
- kind: other
  from: "Bailleur Habitat Garrigue <attributions@habitat-garrigue.example.org>"
  subject: "Résultat de la commission"
  text: |
    Monsieur,

    Votre candidature a été classée en deuxième position pour le logement de type 3, allée des Cyprès. Le candidat de rang 1 ayant accepté, nous ne pouvons vous l'attribuer. Votre demande de logement social demeure active.

    Le service attributions
- kind: rejection
  from: "Théâtre des Quatre Vents <administration@quatrevents.example.org>"
  subject: "Chargé·e de production"
  text: |
    Bonjour,

    Nous avons lu cent quarante lettres et n'avons pu rencontrer que six personnes. Le recrutement est aujourd'hui terminé. Nous aurions aimé répondre à chacun·e plus personnellement et vous souhaitons de beaux projets ailleurs.

    L'équipe du théâtre
- kind: interview
  from: "Oonagh Tierney <oonagh@tierney-opticians.example.org>"
  subject: "Your CV"
  text: |
    Dear Megan,

    I'll be honest, you have less experience than we asked for and I nearly said no. But your letter stayed with me. Come and convince me: Wednesday at half five, at the Bridge Street shop?

    Oonagh
- kind: confirmation
  from: "Verlagsgruppe Ahorn <karriere@ahorn-verlage.example.org>"
  subject: "Technische Störung – Ihre Bewerbung ist da"
  text: |
    Guten Tag Frau Lindt,

    leider zeigte unser Portal gestern beim Absenden eine Fehlermeldung an. Wir können Sie beruhigen: Ihre Bewerbung für den Vertriebsinnendienst wurde mit allen Anlagen gespeichert und nimmt ganz normal am Auswahlprozess teil.

    Entschuldigen Sie die Verunsicherung.
    Ihr Karriereteam
- kind: other
  from: "Kartenservice Novabank <karten@novabank-direkt.example.org>"
  subject: "Vielen Dank für Ihr Interesse"
  text: |
    Sehr geehrter Herr Ilic,

    nach Auswertung Ihrer Angaben können wir Ihrem Wunsch nach einer Kreditkarte derzeit nicht entsprechen, da Sie sich noch in der Probezeit befinden. Bitte verstehen Sie dies nicht als persönliche Wertung.

    Ihr Kartenservice
- kind: interview
  from: "Agence Tremplin Intérim <agence@tremplin-interim.example.org>"
  subject: "URGENT - l'usine veut vous voir"
  text: |
    Bonjour Mme Da Silva,

    La responsable de production de la biscuiterie souhaite vous rencontrer demain à 13h30 pour le poste de conductrice de ligne. Présentez vous au poste de garde de notre part. Merci de me confirmer au plus vite !!

    Jessica
- kind: rejection
  from: "Taxi Brendel <zentrale@taxi-brendel.example.org>"
  subject: "AW: Fahrer gesucht?"
  text: |
    Guten Tag, die Anzeige ist alt, wir suchen niemand mehr. Ihre Bewerbung habe ich gelöscht wegen Datenschutz. Gruß Brendel
- kind: confirmation
  from: "Highfield Academy Trust <recruitment@highfield-trust.example.org>"
  subject: "Teaching Assistant form received"
  text: |
    Dear Mrs Okafor,

    Thank you for returning the application form. It will be anonymised and passed to the headteacher for shortlisting. As part of safer recruitment, we may seek references before any interview. Unfortunately we can't give feedback to those not shortlisted.

    Trust HR
- kind: interview
  from: "Radio Nordwelle Personal <personal@nordwelle.example.org>"
  subject: "Mikrofonprobe"
  text: |
    Hallo Jule,

    deine Hörproben haben uns gefallen. Für die Stelle in der Nachrichtenredaktion würden wir dich gern live hören: Donnerstag, 11 Uhr, Studio 2. Du bekommst drei Agenturmeldungen und zwanzig Minuten Vorbereitung. Danach lernst du die Chefin kennen.

    Viele Grüße
    Piet
- kind: other
  from: "The Hiring Desk Podcast <show@hiringdesk.example.org>"
  subject: "\"We've decided to move forward with other candidates\""
  text: |
    In episode 88, a former recruiter explains what really happens after you click Apply, and why silence rarely means what you think. We also read out your worst interview stories. Listen wherever you get podcasts.

    Too many emails? Update your preferences.
- kind: rejection
  from: "Laiterie des Monts d'Arrée <direction@laiterie-arree.example.org>"
  subject: "Notre décision"
  text: |
    Monsieur Le Goff,

    Je m'étais engagé à vous répondre avant vendredi. La réponse est malheureusement négative. Vos qualités de technicien ne sont pas en cause, mais il nous faut quelqu'un ayant déjà encadré une équipe en trois-huit.

    Sincères salutations,
    Yves Morvan
- kind: interview
  from: "Nightjar Security Hiring <hiring@nightjarsec.example.org>"
  subject: "Your lab access"
  text: |
    Hi Zainab,

    We'd like to move you forward to the practical stage for the SOC Analyst job. You'll get two hours with a set of sample logs, then half an hour talking through your findings with our lead. Would Friday at 10 work?

    Ollie
- kind: confirmation
  from: "Parc animalier de Sologne <saison@parc-sologne.example.org>"
  subject: "Recrutement saisonnier"
  text: |
    Bonjour Maëva,

    Votre formulaire pour un emploi de soigneuse a bien été pris en compte. Récapitulatif : disponible d'avril à septembre, permis B, logement souhaité. Nous commencerons à étudier les profils à la mi-janvier.

    À bientôt peut-être !
- kind: other
  from: "Blutspendedienst Mitte <termine@blutspende-mitte.example.org>"
  subject: "Wir brauchen Sie im Team Lebensretter"
  text: |
    Lieber Herr Vogt,

    wir laden Sie herzlich zur nächsten Blutspende am 12. August in die Stadthalle ein. Reservieren Sie online Ihre Wunschzeit. Mit Fragebogen und Arztgespräch sollten Sie etwa eine Stunde einplanen. Bitte Personalausweis nicht vergessen.
- kind: rejection
  from: "Willowby Hotel <gm@willowbyhotel.example.org>"
  subject: "Thank you, Katarzyna"
  text: |
    Dear Katarzyna,

    It was a pleasure having you with us for Friday's trial shift. Having slept on it, I don't think we're the right home for you, and I'd rather say so now than a month in. Send over your details and we'll pay you for the hours.

    Giles
- kind: interview
  from: "Optik Sehenswert <inhaber@sehenswert-optik.example.org>"
  subject: "Früher möglich?"
  text: |
    Guten Tag Herr Maurer,

    eine andere Bewerberin hat abgesagt, dadurch könnten wir Ihr Gespräch von nächster Woche auf diesen Donnerstag, 9 Uhr, vorziehen. Wenn Ihnen das zu kurzfristig ist, bleibt es einfach beim alten Termin.

    Freundliche Grüße
    Silke Brandner
- kind: other
  from: "Grégoire <greg.anselme@courrier.example.org>"
  subject: "Des nouvelles du boulot"
  text: |
    Salut cousin,

    Finalement ils ne m'ont pas retenu pour le poste de chef d'équipe, c'est un gars de Nantes qui l'a eu. Tant pis, je garde mes week-ends. Vous venez toujours le 14 ? Confirme-moi l'heure du train.

    Greg
- kind: interview
  from: "Lycée agricole de Fontvieille <proviseur@lpa-fontvieille.example.org>"
  subject: "Remplacement en biologie"
  text: |
    Madame,

    Le rectorat m'a transmis votre candidature d'enseignante contractuelle. Le besoin étant pressant, pourrions-nous nous entretenir dès demain, sur place ou par téléphone ? Ma secrétaire vous réservera le créneau de votre choix entre 8 h et 11 h.

    Le proviseur
- kind: confirmation
  from: "Hanna Terbeck <terbeck@klimawerk-stiftung.example.org>"
  subject: "Neue Ansprechpartnerin für Ihre Bewerbung"
  text: |
    Lieber Herr Sauer,

    mein Kollege hat die Stiftung verlassen, ab sofort betreue ich die Ausschreibung zur Projektassistenz. Ihre Unterlagen habe ich übernommen und lese mich gerade ein. Sobald die Sichtung beendet ist, erfahren Sie das Ergebnis von mir.

    Herzliche Grüße
    Hanna Terbeck
- kind: rejection
  from: "Bewerberservice Rheinbahnwerk <service@rheinbahnwerk.example.org>"
  subject: "Vorgang 90417 abgeschlossen"
  text: |
    Guten Tag Tarek Mansouri,

    Stelle: Industriemechaniker Instandhaltung
    Status: nicht berücksichtigt

    Danke, dass Sie sich für uns als Arbeitgeber interessiert haben. Ihr Bewerberkonto bleibt bestehen. Mit unserem Job-Abo verpassen Sie keine neue Ausschreibung.

    Automatisch erstellte Nachricht.
