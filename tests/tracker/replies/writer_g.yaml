# Invented and model-labelled. These were written for the sorts of mail that the reader got wrong among the others.
- kind: other
  from: "Jana <jana.wirth@post.example.org>"
  subject: "schon wieder nix"
  text: "Hey, gerade kam die Mail von der Agentur, sie haben jemand anderen genommen. Ich hatte so ein gutes Gefühl nach meinem Gespräch. Telefonieren wir heute Abend? Brauche Aufmunterung."
- kind: other
  from: "Papa <h.kessler@post.example.org>"
  subject: "Deine Bewerbung"
  text: "Hallo mein Grosser, Mama sagt, du hast eine Absage bekommen. Das tut mir leid. Bei mir hat es damals auch zwanzig Anläufe gebraucht. Kommst du Sonntag? Es gibt Rouladen."
- kind: other
  from: "Mehmet <mehmet.a@mail.example.org>"
  subject: "Ich hab ein Vorstellungsgespräch!!"
  text: "Die haben mich eingeladen, Donnerstag um zehn! Kannst du mir dein Sakko leihen? Und mich morgen kurz abfragen? Du bist der Beste."
- kind: other
  from: "Lisa <lisa.b@post.example.org>"
  subject: "Stelle bei uns"
  text: "Hi du, bei uns im Büro wird was frei, ich hab gleich an dich gedacht. Bewirb dich doch, ich leg ein gutes Wort ein. Und wann gehen wir endlich wieder schwimmen?"
- kind: other
  from: "Tante Ruth <ruth.egli@post.example.org>"
  subject: "Toi toi toi"
  text: "Liebe Nina, ich habe gehört, dass du morgen dein Bewerbungsgespräch hast. Ich denke um zehn an dich! Ruf danach an und erzähl, wie es war. Herzlich, Ruth"
- kind: other
  from: "Flo <flo@kleinpost.example.org>"
  subject: "Fwd: Ihre Bewerbung"
  text: "Guck mal, was die mir geschickt haben, nach vier Monaten: \"Leider können wir Sie nicht berücksichtigen.\" Frechheit, oder? Egal. Samstag Flohmarkt?"
- kind: other
  from: "Kati <kati.lorenz@mail.example.org>"
  subject: "Lebenslauf"
  text: "Hab drübergeschaut, sieht gut aus! Nur das Foto würde ich tauschen, und beim Praktikum stimmt die Jahreszahl nicht. Sag Bescheid, wenn die sich melden. Bis Dienstag beim Yoga"
- kind: other
  from: "Ben <ben.o@post.example.org>"
  subject: "Donnerstag?"
  text: "Moin, passt dir Donnerstag um 18 Uhr? Ich würde dich gern mal wieder sehen, ist ewig her. Ich koche, du bringst Wein mit."
- kind: other
  from: "Sam <sam.pryce@mail.example.org>"
  subject: "didn't get it"
  text: "They rang this morning and said they'd gone with someone internal. I'm gutted, I really wanted that job. Can I come over later and moan? I'll bring chips."
- kind: other
  from: "Dad <r.holloway@mail.example.org>"
  subject: "Your application"
  text: "Your mother tells me they said no. Never mind, love, it wasn't meant to be and something better will turn up. Are you still coming up on the 12th? I'll meet your train."
- kind: other
  from: "Priya <priya.n@post.example.org>"
  subject: "GUESS WHO has an interview"
  text: "Me! Tuesday at ten, for the museum job. Will you do a practice run with me on Sunday? I've forgotten how to talk about myself. Lunch is on me."
- kind: other
  from: "Josh <josh.k@mail.example.org>"
  subject: "job at my place"
  text: "Hey, there's a role going in my team and I reckon you'd be great. Send me your CV and I'll nudge my boss. Also, five-a-side is off this week."
- kind: other
  from: "Auntie Bev <bev.m@mail.example.org>"
  subject: "Good luck tomorrow"
  text: "Just a line to say I'll be thinking of you at your interview. Wear the blue shirt. Let me know how you get on, and give the baby a squeeze from me."
- kind: other
  from: "Leah <leah.t@post.example.org>"
  subject: "Fwd: Thank you for your interest"
  text: "Look at this one. \"We will not be moving forward with your application.\" I applied in MARCH. How's your search going, any luck? Miss you."
- kind: other
  from: "Olly <olly@mail.example.org>"
  subject: "your CV"
  text: "Had a read on the bus. It's good! Cut the hobbies and move the warehouse job up. Have you heard back from the other lot yet? See you at Dan's."
- kind: other
  from: "Cass <cass.w@post.example.org>"
  subject: "Catch up?"
  text: "It's been ages! Are you free for a coffee next week? Tuesday or Thursday morning would work for me. Want to hear all your news."
- kind: other
  from: "Inès <ines.b@courrier.example.org>"
  subject: "encore raté"
  text: "Ils m'ont appelée ce matin, ils ont pris quelqu'un d'autre pour le poste. Je suis dégoûtée, mon entretien s'était bien passé. Tu es là ce soir ? J'ai besoin de parler."
- kind: other
  from: "Papa <j.morel@courrier.example.org>"
  subject: "Ta candidature"
  text: "Ma grande, ta mère m'a dit que tu n'as pas été retenue. Ne te décourage pas, tu trouveras mieux. Tu viens dimanche ? Je fais un gigot."
- kind: other
  from: "Yanis <yanis.d@courrier.example.org>"
  subject: "J'ai un entretien !"
  text: "Ça y est, ils me convoquent jeudi à 10 h ! Tu peux me prêter ta veste et me faire répéter demain ? Je te revaudrai ça, frérot."
- kind: other
  from: "Chloé <chloe.r@courrier.example.org>"
  subject: "un poste dans ma boîte"
  text: "Salut toi, on cherche quelqu'un dans mon service et j'ai pensé à toi. Postule, j'en toucherai un mot à ma chef. Et on se fait un resto bientôt ?"
- kind: other
  from: "Tata Odile <odile.p@courrier.example.org>"
  subject: "Je pense à toi"
  text: "Mon petit Louis, il paraît que tu passes un entretien d'embauche demain. Je croise les doigts ! Appelle-moi après pour me raconter."
- kind: other
  from: "Max <max.l@courrier.example.org>"
  subject: "Tr : Votre candidature"
  text: "Regarde ce que j'ai reçu : « nous ne pouvons donner une suite favorable ». Après trois entretiens ! Bref. Et toi, tes recherches ? On va au foot samedi ?"
- kind: other
  from: "Sarah <sarah.m@courrier.example.org>"
  subject: "ton CV"
  text: "Je l'ai bien reçu et relu dans le métro. C'est très bien, enlève juste les loisirs et corrige la date du stage. Dis-moi s'ils te répondent. À mardi !"
- kind: other
  from: "Radiologie am Markt <anmeldung@radiologie-markt.example.org>"
  subject: "Ihr Termin am 9. Mai"
  text: "Sehr geehrte Frau Aust, Ihre Unterlagen liegen uns vor. Bitte stellen Sie sich am 9. Mai um 8 Uhr zum MRT und zum Vorgespräch mit dem Arzt vor. Bringen Sie Vorbefunde und die Zuweisung mit."
- kind: other
  from: "Praxis Dr. Lenz <empfang@praxis-lenz.example.org>"
  subject: "Einladung zum Erstgespräch"
  text: "Guten Tag, bei uns ist ein Therapieplatz frei geworden. Wir möchten Sie am Montag um 15 Uhr zu einem Erstgespräch einladen, um Sie und Ihr Anliegen kennenzulernen. Bitte bestätigen Sie kurz."
- kind: other
  from: "Autohaus Brink <service@autohaus-brink.example.org>"
  subject: "Terminvorschlag"
  text: "Guten Tag Herr Sommer, das Ersatzteil ist da. Können Sie Ihren Wagen am Dienstag um 7:30 Uhr bringen? Der Meister bespricht dann mit Ihnen die Bremsen. Ein Leihwagen steht bereit."
- kind: other
  from: "Immo Keller <vermietung@immo-keller.example.org>"
  subject: "Ihre Bewerbung Lindenweg 4"
  text: "Sehr geehrte Frau Roth, vielen Dank für Ihre Bewerbung. Wir haben uns für eine andere Partei entschieden, das Objekt ist vergeben. Ihre Unterlagen löschen wir. Viel Erfolg bei der weiteren Suche."
- kind: other
  from: "Baugenossenschaft Süd <info@bg-sued.example.org>"
  subject: "Einladung zum Kennenlernen"
  text: "Guten Tag, Sie sind für die 3-Zimmer-Wohnung im zweiten Stock in der engeren Wahl. Die Hausgemeinschaft möchte Sie am Mittwoch um 18 Uhr kennenlernen. Bitte bringen Sie den Betreibungsauszug mit."
- kind: other
  from: "Kita Sonnenhof <leitung@kita-sonnenhof.example.org>"
  subject: "Ihre Anmeldung"
  text: "Liebe Familie Yilmaz, leider können wir Ela zum August keinen Platz anbieten, da Geschwisterkinder Vorrang haben. Wir führen Sie weiter auf der Warteliste."
- kind: other
  from: "Universität Nordstadt <studierendensekretariat@uni-nordstadt.example.org>"
  subject: "Ablehnungsbescheid"
  text: "Sehr geehrter Herr Pohl, Ihre Bewerbung für den Bachelor Psychologie konnte im Auswahlverfahren nicht berücksichtigt werden. Ihre Note liegt über der Auswahlgrenze. Rechtsbehelfsbelehrung siehe Anlage."
- kind: other
  from: "Stiftung Weitblick <foerderung@weitblick.example.org>"
  subject: "Ihr Projekt"
  text: "Sehr geehrte Frau Haas, uns erreichten 240 Einreichungen. Die Jury hat Ihr Vorhaben leider nicht für eine Förderung ausgewählt. Wir wünschen Ihrem Projekt viel Erfolg."
- kind: other
  from: "Stadt Felden <marktamt@felden.example.org>"
  subject: "Ihre Bewerbung um einen Standplatz"
  text: "Sehr geehrter Herr Kurz, für den Weihnachtsmarkt gingen mehr Bewerbungen ein, als Stände zu vergeben sind. Das Los ist leider nicht auf Sie gefallen."
- kind: other
  from: "Kanzlei Ober <sekretariat@kanzlei-ober.example.org>"
  subject: "Besprechungstermin"
  text: "Sehr geehrte Frau Link, wir haben Ihre Unterlagen in der Erbsache erhalten. Herr Rechtsanwalt Ober möchte die Angelegenheit am Freitag um 11 Uhr mit Ihnen besprechen. Passt Ihnen das?"
- kind: other
  from: "Petra Senn <p.senn@werk-ag.example.org>"
  subject: "Jahresgespräch"
  text: "Hallo Tom, dein Mitarbeitergespräch steht an. Ich habe uns Mittwoch um zehn einen Raum gebucht. Bitte schau dir vorher deine Ziele vom letzten Jahr an."
- kind: other
  from: "Personal Hagen GmbH <personal@hagen.example.org>"
  subject: "Referenzauskunft zu Frau Weiss"
  text: "Guten Tag, Ihre frühere Mitarbeiterin Frau Weiss hat sich bei uns beworben und Sie als Referenz genannt. Hätten Sie zehn Minuten, um mir über sie Auskunft zu geben?"
- kind: other
  from: "Laufbahn aktuell <redaktion@laufbahn.example.org>"
  subject: "Wir haben uns für jemand anderen entschieden"
  text: "Liebe Leserinnen und Leser, dieser Satz tut weh. Was wirklich hinter Absagen steckt, erklärt eine Recruiterin im Interview. Ausserdem: So verhandeln Sie Ihr Gehalt. Weiterlesen. Newsletter abbestellen"
- kind: other
  from: "Jobportal <service@jobportal.example.org>"
  subject: "Leider nicht mehr online"
  text: "Hallo Frau Nagel, die Stellenanzeige, die Sie sich gemerkt haben, wurde vom Arbeitgeber beendet. Entdecken Sie jetzt ähnliche Jobs und bewerben Sie sich mit einem Klick."
- kind: other
  from: "Stadtwerke <kundenservice@stadtwerke.example.org>"
  subject: "Ihr Wunschtermin"
  text: "Guten Tag, leider können wir den gewünschten Termin für den Anschluss nicht anbieten. Unser Techniker könnte am 14. zwischen 8 und 12 Uhr kommen. Ihre Kundennummer: 40213."
- kind: other
  from: "Lindgren Consulting <a.lindgren@lindgren.example.org>"
  subject: "Kurzer Austausch?"
  text: "Guten Tag Herr Maas, wir kennen uns noch nicht. Ich suche für einen Maschinenbauer eine Teamleitung und Ihr Werdegang ist mir aufgefallen. Wären Sie offen für ein vertrauliches Telefonat?"
- kind: other
  from: "Riverside Surgery <reception@riverside-surgery.example.org>"
  subject: "Appointment confirmation"
  text: "Dear Mr Cole, this confirms your appointment with Dr Shah on Monday 8 June at 10.40. Please arrive ten minutes early and report to reception. If you cannot attend, let us know so that another patient can have the slot."
- kind: other
  from: "Calm Rooms <intake@calmrooms.example.org>"
  subject: "Invitation to an initial interview"
  text: "Hello Amy, thank you for your form. One of our counsellors would like to meet you for an initial assessment of fifty minutes. Could you do Wednesday at four? Sessions are confidential."
- kind: other
  from: "Denton Autos <workshop@dentonautos.example.org>"
  subject: "Thursday"
  text: "Hi Mrs Gill, the part has come in. Can you bring the car over on Thursday at 8.30? We'll check the brakes and clutch while it's on the ramp. Ask for Lee."
- kind: other
  from: "Oakline Homes <team@oakline.example.org>"
  subject: "Your application for 14 Elm Road"
  text: "Dear Ms Frost, thank you for your application. We had several strong applicants and the owner has decided to proceed with another couple. We'll keep your details on file and wish you luck in your search for a home."
- kind: other
  from: "Maple House Co-op <hello@maplehouse.example.org>"
  subject: "Come and meet us"
  text: "Hi Theo, we liked your message about the spare room and would love to meet you. Are you free on Sunday at five to see the house and have a chat with everyone who lives here?"
- kind: other
  from: "Tiny Steps Nursery <office@tinysteps.example.org>"
  subject: "Your application for a place"
  text: "Dear Mr and Mrs Lowe, we're sorry that we can't offer Mia a place in the baby room this autumn. She stays on our waiting list, and we'll write if a space opens up."
- kind: other
  from: "Northgate University <graduate@northgate.example.org>"
  subject: "Decision on your application"
  text: "Dear Mr Obi, the department has considered your application to the MSc in Economics and is unable to offer you a place for September entry. We wish you well in your studies."
- kind: other
  from: "Harbour Arts Fund <awards@harbourarts.example.org>"
  subject: "Your application"
  text: "Dear Ms Vane, we had 400 entries and the judges did not select your project for funding this round. We hope you will apply again next year."
- kind: other
  from: "City Marathon <entries@citymarathon.example.org>"
  subject: "Ballot result"
  text: "Hi Kim, unfortunately you were not successful in this year's ballot. Places are drawn at random, and your entry fee will not be taken. Charity places are still available."
- kind: other
  from: "Marsh Solicitors <office@marshlaw.example.org>"
  subject: "Meeting on Friday"
  text: "Dear Mrs Dale, we have received your documents regarding your late father's estate. Mr Marsh would like to go through the will with you. Would Friday at eleven be convenient?"
- kind: other
  from: "Helen Ward <h.ward@tarnworks.example.org>"
  subject: "Your annual review"
  text: "Hi Joe, time for your appraisal. I've booked us a room on Wednesday at ten. Have a look at last year's objectives beforehand, and at your leave balance."
- kind: other
  from: "Brookfield HR <hr@brookfield.example.org>"
  subject: "Reference for Ann Price"
  text: "Dear Mr Hale, Ann Price has applied to us and gave your name as a referee. Could you tell us how long she worked for you and in what capacity? A short call would do."
- kind: other
  from: "The Career Letter <editor@careerletter.example.org>"
  subject: "We regret to inform you"
  text: "Dear reader, we've all had that email. This week a hiring manager explains why good candidates get rejected, and what to write back. Plus: salary talk without fear. Read more. Unsubscribe"
- kind: other
  from: "JobHive <hello@jobhive.example.org>"
  subject: "Sorry, that job has closed"
  text: "Hi Dev, the listing you bookmarked is no longer accepting applications. Don't miss the next one: turn on notifications and apply with one tap."
- kind: other
  from: "Lumen Software <support@lumen.example.org>"
  subject: "Re: the application won't start"
  text: "Thanks for the screenshots. Unfortunately that version is no longer supported. Please install the update; if the error remains, book a call with our support desk."
- kind: other
  from: "Kestrel Search <m.reid@kestrelsearch.example.org>"
  subject: "Quick chat?"
  text: "Hi Nora, we haven't spoken before. I'm working on a Head of Finance search for a growing firm and your background stood out. Would you be interested in hearing more? If not, do you know anyone?"
- kind: other
  from: "Cabinet du Parc <secretariat@cabinetduparc.example.org>"
  subject: "Confirmation de rendez-vous"
  text: "Madame, nous vous confirmons votre rendez-vous avec le Dr Faure le lundi 8 juin à 10 h 40. Présentez-vous à l'accueil avec vos examens. En cas d'empêchement, libérez le créneau pour un autre patient."
- kind: other
  from: "Centre Écoute <accueil@centre-ecoute.example.org>"
  subject: "Premier entretien"
  text: "Bonjour, suite à votre demande, notre psychologue vous propose un premier entretien mercredi à 16 h. La séance dure cinquante minutes. Merci de confirmer votre venue."
- kind: other
  from: "Garage Perrin <atelier@garage-perrin.example.org>"
  subject: "Votre entretien de jeudi"
  text: "Bonjour Monsieur, la pièce est arrivée. Pouvez-vous déposer la voiture jeudi à 8 h 30 pour l'entretien des 60 000 km ? Nous regarderons aussi les freins."
- kind: other
  from: "Régie du Lac <gerance@regiedulac.example.org>"
  subject: "Votre candidature, rue des Lilas 4"
  text: "Madame, nous vous remercions de votre dossier. Le trois-pièces a été attribué à d'autres candidats. Nous vous souhaitons plein succès dans vos recherches. La gérance"
- kind: other
  from: "Coloc des Tilleuls <tilleuls@courrier.example.org>"
  subject: "On aimerait te rencontrer"
  text: "Salut Théo, ton message pour la chambre nous a plu. Tu es dispo dimanche à 17 h pour visiter la maison et discuter avec tout le monde ?"
- kind: other
  from: "Crèche Les Lutins <direction@lutins.example.org>"
  subject: "Votre demande de place"
  text: "Madame, Monsieur, la commission d'attribution n'a pas pu retenir votre dossier pour la rentrée. Léo reste inscrit sur liste d'attente."
- kind: other
  from: "Université de Valmont <admissions@univ-valmont.example.org>"
  subject: "Décision sur votre candidature"
  text: "Monsieur, la commission pédagogique a émis un avis défavorable à votre admission en master de droit, la capacité d'accueil étant atteinte. Voies et délais de recours en annexe."
- kind: other
  from: "Fondation Horizon <prix@fondation-horizon.example.org>"
  subject: "Appel à projets"
  text: "Madame, nous avons reçu 300 dossiers et le jury n'a pas retenu votre projet pour un financement. Nous vous invitons à le représenter l'an prochain."
- kind: other
  from: "Mairie de Corbel <marche@corbel.example.org>"
  subject: "Votre candidature au marché de Noël"
  text: "Monsieur, les demandes dépassant le nombre de chalets, un tirage au sort a eu lieu. Votre stand n'a malheureusement pas été désigné."
- kind: other
  from: "Étude Notariale Blanc <etude@notaire-blanc.example.org>"
  subject: "Rendez-vous"
  text: "Madame, nous avons bien reçu les pièces relatives à la succession. Maître Blanc souhaite vous recevoir vendredi à 11 h pour la signature de l'acte."
- kind: other
  from: "Hélène Roy <h.roy@tarnel.example.org>"
  subject: "Ton entretien annuel"
  text: "Bonjour Marc, c'est la saison des évaluations. J'ai réservé une salle mercredi à 10 h. Relis tes objectifs de l'an dernier avant de venir."
- kind: other
  from: "RH Belval <rh@belval.example.org>"
  subject: "Prise de références"
  text: "Monsieur, Mme Petit a postulé chez nous et vous cite comme ancien responsable. Auriez-vous dix minutes pour me parler de son travail ?"
- kind: other
  from: "La Lettre Carrière <redaction@lettre-carriere.example.org>"
  subject: "Votre candidature n'a pas été retenue"
  text: "Chère lectrice, cher lecteur, qui n'a jamais reçu cette phrase ? Une recruteuse explique ce que cachent les refus. Aussi au sommaire : négocier son salaire. Lire la suite. Se désabonner"
- kind: other
  from: "Emploi Facile <info@emploifacile.example.org>"
  subject: "Cette offre n'est plus disponible"
  text: "Bonjour, l'annonce que vous aviez sauvegardée a été retirée. Découvrez des offres proches et postulez en un clic."
- kind: other
  from: "Cabinet Altis <c.noel@altis.example.org>"
  subject: "Prise de contact"
  text: "Bonjour Madame, nous ne nous connaissons pas. J'accompagne un groupe industriel dans la recherche de son DAF et votre parcours a attiré mon attention. Seriez-vous ouverte à un échange ?"
- kind: other
  from: "Tienda Sol <pedidos@tiendasol.example.org>"
  subject: "Tu pedido"
  text: "Hola Ana, hemos recibido tu pedido y lo enviaremos mañana. Gracias por tu compra en nuestra tienda."
- kind: other
  from: "Studio Bianchi <info@studiobianchi.example.org>"
  subject: "Promemoria"
  text: "Gentile signora, le ricordiamo la sua visita di martedì alle 10. Per disdire la preghiamo di chiamare lo studio. Cordiali saluti"
- kind: other
  from: "João <joao@correio.example.org>"
  subject: "Jantar"
  text: "Olá, tudo bem? Queres vir jantar a nossa casa no sábado? A Maria também vem. Um abraço"
- kind: other
  from: "Bibliotheek <info@bieb.example.org>"
  subject: "Uw reservering"
  text: "Beste lezer, het boek dat u heeft aangevraagd ligt klaar. U kunt het tot en met vrijdag ophalen. Met vriendelijke groet"
- kind: other
  from: "Marta <marta@correo.example.org>"
  subject: "Fotos"
  text: "Hola, te mando las fotos del viaje. Nos vemos el domingo en casa de los abuelos. Un beso"
- kind: confirmation
  from: "Empleos <no-reply@empleos.example.org>"
  subject: "Se ha enviado tu solicitud"
  text: "Tu solicitud de empleo se ha enviado a Norvia. Hemos recibido tu candidatura y la revisaremos pronto."
- kind: confirmation
  from: "Vagas <no-reply@vagas.example.org>"
  subject: "Rita, sua candidatura foi enviada à Norvia"
  text: "Sua candidatura foi enviada. Recebemos a sua candidatura para a vaga de analista e vamos avaliar o seu currículo."
- kind: confirmation
  from: "Lavoro <no-reply@lavoro.example.org>"
  subject: "La tua candidatura è stata inviata"
  text: "Abbiamo ricevuto la tua candidatura per la posizione di contabile e la esamineremo a breve."
- kind: confirmation
  from: "Carreiras Norvia <jobs@norvia.example.org>"
  subject: "Candidatura recebida"
  text: "Olá, obrigado por se candidatar. A sua candidatura à vaga foi enviada para a empresa."
- kind: confirmation
  from: "Jo Marsh <jo@marshjoinery.example.org>"
  subject: "Re: joiner"
  text: "Got your email, ta. Flat out on a kitchen this week so haven't looked at anyone yet. I'll go through them all on Sunday and let you know."
- kind: confirmation
  from: "Dana Ruiz <dana@brightpath.example.org>"
  subject: "No news yet"
  text: "Hi Lee, I said you'd hear by Friday and I'm afraid we haven't decided. One of the directors is away. You are still very much a candidate, and I hope to write next week."
- kind: confirmation
  from: "Recruitment <jobs@westcounty.example.org>"
  subject: "Revised timetable"
  text: "Dear applicant, owing to the number of applications, sifting will take two weeks longer than planned. Your application is still live and you need not do anything. We apologise for the delay."
- kind: confirmation
  from: "Tessa Long <tessa@pawsvets.example.org>"
  subject: "Kennel assistant"
  text: "Hi Ruby, your letter about working with our dogs and cats has reached us, and it's in good order. The advert runs until the 20th, after which we'll consider everyone together."
- kind: confirmation
  from: "Nimbus <robots@nimbus.example.org>"
  subject: "It landed!"
  text: "Hooray, your resume for Product Designer made it. A real human will read it, usually inside a week. Until then, make some tea and relax."
- kind: confirmation
  from: "Apprenticeships <training@voltline.example.org>"
  subject: "Application no. 318"
  text: "We have logged your apprenticeship application and school transcript. We will now verify your eligibility, which takes about three weeks. Keep this number."
- kind: confirmation
  from: "Ian Poole <ian@poolehaulage.example.org>"
  subject: "Re: any news?"
  text: "No, the job hasn't gone, and no, you're not being a pest. I just haven't had a minute to compare people. Give me until the end of the month."
- kind: confirmation
  from: "Bäckerei Vogt <buero@baeckerei-vogt.example.org>"
  subject: "AW: Verkäuferin"
  text: "Hallo Frau Ilic, Ihr Brief ist da. Die Chefin hat noch nicht reingeschaut, sie ist bis Montag weg. Wir melden uns dann."
- kind: confirmation
  from: "Nora Beck <nora@studio-beck.example.org>"
  subject: "Noch nichts Neues"
  text: "Hallo Jan, ich wollte mich bis Freitag melden, aber wir haben leider noch nicht entschieden. Du bist nach wie vor dabei, ich brauche nur eine Woche mehr."
- kind: confirmation
  from: "Landratsamt Personal <personal@lra-hoch.example.org>"
  subject: "Zwischennachricht"
  text: "Sehr geehrte Frau Abt, das Auswahlverfahren verzögert sich, weil der Personalrat erst im Mai tagt. Ihre Bewerbung wird weiterhin berücksichtigt. Wir bedauern die Wartezeit."
- kind: confirmation
  from: "Autohaus Renz <info@autohaus-renz.example.org>"
  subject: "Mechatroniker"
  text: "Hallo Herr Sahin, Ihre Mappe haben wir. Es fehlt nur die Kopie vom Gesellenbrief und vom Führerschein, schicken Sie die noch? Dann geht alles zum Werkstattleiter."
- kind: confirmation
  from: "Ulf Hansen <ulf@hansen-bau.example.org>"
  subject: "AW: Gibt es schon was?"
  text: "Nein, die Stelle ist noch nicht vergeben. Ich warte bis Monatsende, wer sich noch meldet, und entscheide dann. Sie stehen auf meiner Liste."
- kind: confirmation
  from: "Confiserie Blum <lehre@blum.example.org>"
  subject: "Deine Post"
  text: "Liebe Mia, dein Dossier für die Lehrstelle ist wohlbehalten eingetroffen und wird wie alle anderen geprüft. Bis Ende Oktober musst du dich noch gedulden."
- kind: confirmation
  from: "Menuiserie Caron <contact@caron.example.org>"
  subject: "RE: vous avez reçu ?"
  text: "Oui, on a bien eu votre CV pour la place de poseur. Le patron ne l'a pas encore lu, il est sur un chantier. On vous tient au courant."
- kind: confirmation
  from: "Léa Simon <lea@studio-simon.example.org>"
  subject: "Pas encore de réponse"
  text: "Bonjour Hugo, je t'avais promis une décision vendredi et je ne l'ai pas, désolée. Mon associé est absent. Tu es toujours dans la course, je t'écris la semaine prochaine."
- kind: confirmation
  from: "DRH <drh@ville-arnay.example.org>"
  subject: "Calendrier du recrutement"
  text: "Madame, nous regrettons de devoir reporter l'examen des candidatures à septembre. La vôtre demeure valable et sera étudiée avec les autres."
- kind: confirmation
  from: "Camping des Pins <saison@camping-pins.example.org>"
  subject: "Saison d'été"
  text: "Bonjour Noé, votre formulaire pour un emploi d'animateur est bien pris en compte. Récapitulatif : juillet et août, permis B, logement souhaité. Nous lirons les profils en février."
- kind: rejection
  from: "Pete Ross <pete@rossroofing.example.org>"
  subject: "Re: labourer"
  text: "Sorry mate, work's dried up so I'm not taking anyone on now. I'll hang on to your number in case it picks up."
- kind: rejection
  from: "Shine Cleaning <office@shineclean.example.org>"
  subject: "cleaning job"
  text: "Hello, our rounds start at five and you'd need your own car, so I can't give you the job I'm afraid. Good luck finding something."
- kind: rejection
  from: "Careers <system@ats.halden.example.org>"
  subject: "Case 5512 closed"
  text: "Position: Maintenance Technician. Status: not selected. Your candidate account stays open, and job alerts will tell you of new openings. This is an automated message."
- kind: rejection
  from: "Gail Lund <gail@lundlettings.example.org>"
  subject: "Lettings negotiator"
  text: "Dear Omar, thanks for coming in on Monday. You know the rental market well, but we've hired someone who has managed landlords' accounts before. Do claim your parking from us."
- kind: rejection
  from: "Dr Ahmed <practice@elmdental.example.org>"
  subject: "Dental nurse"
  text: "Dear Ms Kay, thank you for spending the morning with us and our patients. It was a hard choice, and we have appointed the other nurse we saw."
- kind: rejection
  from: "Prof. Ellis <ellis@northgate.example.org>"
  subject: "Postdoc position"
  text: "Dear Dr Wu, the committee ranked you third, and the first candidate has accepted. Your talk was excellent and I expect you'll be snapped up soon."
- kind: rejection
  from: "Kurt Wyss <kurt@wyss-dach.example.org>"
  subject: "AW: Montag anfangen?"
  text: "Nein, tut mir leid, der Auftrag ist geplatzt, ich stelle jetzt doch keinen ein. Deine Nummer behalte ich."
- kind: rejection
  from: "Blitzblank <buero@blitzblank.example.org>"
  subject: "Putzstelle"
  text: "Guten Tag, ohne eigenes Auto geht es bei unseren Touren nicht, darum kann ich Sie nicht nehmen. Alles Gute bei der Suche."
- kind: rejection
  from: "Bewerbermanagement <system@ats.halden.example.org>"
  subject: "Vorgang 5512 beendet"
  text: "Stelle: Elektroniker Betriebstechnik. Status: abgelehnt. Ihr Konto bleibt bestehen, mit dem Job-Abo erfahren Sie von neuen Ausschreibungen. Automatisch erstellt."
- kind: rejection
  from: "Praxis Dr. Horn <team@praxis-horn.example.org>"
  subject: "Nach Ihrer Hospitation"
  text: "Liebe Frau Lutz, danke für den Vormittag mit uns und unseren Patienten. Wir haben lange überlegt und die andere MFA genommen."
- kind: rejection
  from: "Hausverwaltung Stein <info@hv-stein.example.org>"
  subject: "Hauswart"
  text: "Sehr geehrter Herr Pohl, die Eigentümer haben sich für einen Hauswart entschieden, der schon in der Siedlung wohnt. Danke, dass Sie sich vorgestellt haben."
- kind: rejection
  from: "Luc Faure <luc@faure-toiture.example.org>"
  subject: "RE: je commence lundi ?"
  text: "Non désolé, on a perdu le chantier donc je ne prends personne finalement. Je garde ton numéro si ça repart."
- kind: rejection
  from: "Net Service <planning@netservice.example.org>"
  subject: "votre demande de travail"
  text: "Bonjour, sans permis ni voiture ce n'est pas possible pour nos tournées, je ne peux donc pas vous engager. Bon courage pour la suite."
- kind: rejection
  from: "Recrutement <system@ats.halden.example.org>"
  subject: "Dossier 5512 clôturé"
  text: "Poste : technicien de maintenance. Statut : refusée. Votre espace candidat reste actif, créez une alerte pour nos prochaines offres. Message automatique."
- kind: rejection
  from: "Crèche Pomme d'Api <direction@pommedapi.example.org>"
  subject: "Auxiliaire de puériculture"
  text: "Madame, merci pour la matinée passée auprès des enfants. Nous avons engagé l'autre candidate, disponible tout de suite."
- kind: interview
  from: "Ron Tate <ron@tatesgarage.example.org>"
  subject: "mechanic"
  text: "Saw your note about wanting work. Come down to the garage Saturday about nine and we'll see how you get on with a couple of cars. Bring overalls. We can talk money after."
- kind: interview
  from: "Elm Dental <manager@elmdental.example.org>"
  subject: "Receptionist"
  text: "Dear Ms Kay, Dr Ahmed has read your CV and would like to meet you after the last patient on Tuesday, at 5.30. Does that work for you?"
- kind: interview
  from: "Mrs Alder <j.alder@mail.example.org>"
  subject: "Nanny for our two"
  text: "Dear Sofia, thank you for answering our advert. My husband and I would like to meet you and introduce the children. Could you come on Saturday at ten? We can go over hours and pay then."
- kind: interview
  from: "Scheduling <no-reply@hiring.midshire.example.org>"
  subject: "Interview slot confirmed"
  text: "You have booked an interview for Finance Officer: Monday 9 June, 13:30, online, 45 minutes. You can change the booking until two days before."
- kind: interview
  from: "Mo Khan <mo@khanbooks.example.org>"
  subject: "Re: Re: today"
  text: "No problem at all, these things happen. Let's make it four o'clock instead. See you then, and just ask for me at the till."
- kind: interview
  from: "Bea Nolan <bea@thegreenhouse.example.org>"
  subject: "Saturday job"
  text: "Hi Ellie, thanks for dropping your CV in. Could you pop by after school on Thursday for a quick chat about shifts? Nothing formal."
- kind: interview
  from: "Resi Huber <resi@gasthof-huber.example.org>"
  subject: "Service"
  text: "Grüß Gott, kommen Sie doch am Samstag um elf und arbeiten Sie einen Mittag mit, dann sehen wir beide, ob es passt. Über den Lohn reden wir danach."
- kind: interview
  from: "Praxis Dr. Horn <team@praxis-horn.example.org>"
  subject: "MFA"
  text: "Liebe Frau Lutz, Frau Doktor hat Ihre Bewerbung gelesen und möchte Sie am Dienstag nach der Sprechstunde sehen, gegen 18 Uhr. Klappt das?"
- kind: interview
  from: "Familie Brandt <brandt@post.example.org>"
  subject: "Unsere Anzeige"
  text: "Liebe Frau Costa, Sie haben sich als Kinderfrau bei uns gemeldet. Mögen Sie Samstag um zehn vorbeikommen und die Kinder kennenlernen? Dann besprechen wir Stunden und Bezahlung."
- kind: interview
  from: "Kfz Meier <meier@kfz-meier.example.org>"
  subject: "Morgen geht nicht"
  text: "Hallo Herr Aydin, muss für morgen absagen, die Werkstatt ist voll. Kommen Sie stattdessen Freitag um vier zum Vorstellen, der Job ist noch frei."
- kind: interview
  from: "Terminplanung <no-reply@karriere.halden.example.org>"
  subject: "Ihr Interviewtermin ist gebucht"
  text: "Sie haben für die Position Einkäufer folgenden Termin gewählt: Montag, 9. Juni, 13:30 Uhr, online, 45 Minuten. Umbuchen können Sie bis zwei Tage vorher."
- kind: interview
  from: "Hausverwaltung Stein <info@hv-stein.example.org>"
  subject: "Hauswartstelle"
  text: "Sehr geehrter Herr Pohl, die Eigentümer möchten Sie kennenlernen, bevor sie ihren neuen Hauswart wählen. Können Sie Mittwoch um 19 Uhr im Hof sein? Wir zeigen Ihnen auch die Dienstwohnung."
- kind: interview
  from: "Garage Perrin <atelier@garage-perrin.example.org>"
  subject: "Place de mécano"
  text: "Bonjour, j'ai vu votre CV. Passez samedi vers 9 h, vous ferez deux ou trois voitures avec moi et on parlera salaire après."
- kind: interview
  from: "Cabinet du Parc <secretariat@cabinetduparc.example.org>"
  subject: "Secrétaire médicale"
  text: "Madame, le docteur a lu votre candidature et voudrait vous voir mardi après ses consultations, vers 18 h. Est-ce possible pour vous ?"
- kind: interview
  from: "Famille Girard <girard@courrier.example.org>"
  subject: "Garde de nos enfants"
  text: "Bonjour Sofia, merci d'avoir répondu à notre annonce. Pourriez-vous venir samedi à 10 h rencontrer les enfants ? Nous verrons ensemble les horaires et le salaire."
- kind: interview
  from: "Agenda RH <no-reply@carrieres.halden.example.org>"
  subject: "Créneau d'entretien réservé"
  text: "Vous avez choisi pour le poste d'acheteur le lundi 9 juin à 13 h 30, en visio, 45 minutes. La réservation est modifiable jusqu'à l'avant-veille."
- kind: interview
  from: "Paul Rey <paul@boulangerie-rey.example.org>"
  subject: "RE: RE: aujourd'hui"
  text: "Pas de souci, ça arrive. Disons 16 h alors. Demandez-moi à la caisse, on discutera du travail au fournil."
- kind: other
  from: "HR <hr@tarnworks.example.org>"
  subject: "Your plan change"
  text: "Hello Jo, this confirms that your request to change your dental plan was submitted successfully. It takes effect with the next payroll. HR Specialist"
- kind: other
  from: "HR Services <hr@brookfield.example.org>"
  subject: "Expense claim received"
  text: "Dear Sam, we have received your expenses for March and will review them this week. Kind regards, HR"
- kind: other
  from: "Human Resources <hr@halden.example.org>"
  subject: "Leave request"
  text: "Hi Kim, unfortunately your manager could not approve your leave for that week. Please pick other dates. Regards, HR"
- kind: other
  from: "People Team <hr@northquay.example.org>"
  subject: "Fire safety training"
  text: "Dear colleague, you are booked on the refresher on Tuesday at ten in room 2. Please confirm that you will attend."
- kind: other
  from: "Personalabteilung <hr@hagen.example.org>"
  subject: "Ihre Adressänderung"
  text: "Guten Tag Herr Roth, wir bestätigen den Eingang Ihrer Änderung. Sie gilt ab der nächsten Lohnabrechnung. Freundliche Grüsse"
- kind: other
  from: "HR <personal@werk-ag.example.org>"
  subject: "Arbeitszeugnis"
  text: "Liebe Frau Senn, Ihre Bitte um ein Zwischenzeugnis ist angekommen. Wir melden uns, sobald es unterschrieben ist."
- kind: other
  from: "Service RH <rh@belval.example.org>"
  subject: "Votre mutuelle"
  text: "Bonjour, votre demande de changement de formule a bien été enregistrée. Elle prendra effet sur la prochaine paie."
- kind: other
  from: "Sam Vale <sam@vale-recruitment.example.org>"
  subject: "Urgent: Network Engineer, contract"
  text: "Dear Robin, I saw your profile and have a requirement with my client. If you are interested in the position, kindly send your CV. Duties: run the network. Thanks for your time and consideration. Vale Recruiting"
- kind: other
  from: "Talent Partners <recruiting@talentpartners.example.org>"
  subject: "Data Analyst, permanent, Leeds"
  text: "Hi, we found your details on a job board and are recruiting for one of our clients. Please send an up-to-date CV if this job is of interest, or pass it on."
- kind: other
  from: "Recruiting <recruiting@permhunt.example.org>"
  subject: "Buchhalter (m/w/d) gesucht"
  text: "Guten Tag, wir haben Ihr Profil in einer Datenbank gefunden. Für unseren Kunden suchen wir ab sofort Verstärkung. Bei Interesse senden Sie uns Ihren Lebenslauf."
- kind: other
  from: "Recrutement <recrutement@interplus.example.org>"
  subject: "Mission urgente : cariste"
  text: "Bonjour, nous avons vu votre CV sur un site d'emploi et cherchons pour notre client. Si cette mission vous intéresse, rappelez l'agence."
- kind: other
  from: "Ada Finch <ada@worktalk.example.org>"
  subject: "Be a guest on our show?"
  text: "Hi Robin, I enjoyed your talk and would love to invite you to an interview for our podcast. Recording takes forty minutes. Are you free next week? Our listeners would love it."
- kind: other
  from: "Redaktion <redaktion@stadtblatt.example.org>"
  subject: "Interviewanfrage"
  text: "Guten Tag Frau Ott, für unsere Serie über Quereinsteiger würde ich Sie gern zu einem Interview einladen. Der Beitrag erscheint im Mai. Passt es Ihnen am Dienstag?"
- kind: interview
  from: "Kim Dow <kim@dowfreight.example.org>"
  subject: "Confirmed for Monday"
  text: "Robin, thanks for booking a conversation about the planner job for Mon 8 March at 11:00. I'll call you then."
- kind: interview
  from: "Kreisklinik Personal <pflegedienst@kreisklinik.example.org>"
  subject: "Vorstellungsgespräch Pflegefachkraft"
  text: "Sehr geehrte Frau Berg, wir laden Sie für Montag um 10 Uhr in die Pflegedienstleitung ein (Haus B, Zimmer 12). Die Stationsleitung und der Betriebsrat nehmen teil. Bitte bringen Sie Ihre Urkunde und den Impfnachweis mit."
- kind: interview
  from: "Grundschule am Park <schulleitung@gs-park.example.org>"
  subject: "Einladung zum Vorstellungsgespräch"
  text: "Sehr geehrter Herr Dorn, wir laden Sie herzlich auf den 4. März um 14 Uhr in unser Sekretariat ein. Am Gespräch nimmt auch eine Vertreterin der Eltern teil. Sollten Sie verhindert sein, rufen Sie bitte an."
- kind: interview
  from: "St Mary's Hospital <wards@stmarys.example.org>"
  subject: "Invitation to interview"
  text: "Dear Ms Obi, please attend on Tuesday at 9.30 in Block C, room 12. The panel is the ward manager and a matron. Bring your passport, your registration and your vaccination record."
- kind: interview
  from: "Centre hospitalier <direction-soins@ch-arnay.example.org>"
  subject: "Convocation à un entretien de recrutement"
  text: "Madame, vous êtes attendue mardi à 9 h 30 au bâtiment C, bureau 12. La cadre de santé participera à l'entretien. Apportez votre diplôme et votre carnet de vaccination."
- kind: other
  from: "Tom Reyes <tom@thesecondact.example.org>"
  subject: "Podcast invitation"
  text: "Hi Alex, we would like to invite you to an interview on our podcast about people who changed careers. Please pick a time in my calendar for the recording. Each episode is about half an hour."
- kind: other
  from: "Écoute Pro <studio@ecoutepro.example.org>"
  subject: "Invitation à notre podcast"
  text: "Bonjour, nous aimerions vous inviter à un entretien pour un épisode de notre podcast. L'enregistrement dure une heure. Quelles sont vos disponibilités ?"
- kind: other
  from: "Mia Kraft <mia@werkfunk.example.org>"
  subject: "Einladung in unseren Podcast"
  text: "Hallo Alex, wir würden dich gern als Gast zu einem Gespräch einladen. Such dir einen Termin für die Aufnahme der Folge aus."
- kind: other
  from: "Weekly Reads <editor@weeklyreads.example.org>"
  subject: "This week in retail"
  text: "Read online. Quarterly results, a merger, and more. Sponsored by Hirely, which matches companies with vetted candidates. My reflection: regular readers will know that I have been sceptical, and this week's news has not changed my mind. The analysts were not able to agree on what comes next."
- kind: other
  from: "Wochenblick <redaktion@wochenblick.example.org>"
  subject: "Die Woche in der Wirtschaft"
  text: "Im Browser lesen. Quartalszahlen, eine Fusion und mehr. Anzeige: Finden Sie Kandidaten mit Hirely. Mein Kommentar: Die Branche hat sich leider gegen eine Reform entschieden."
- kind: other
  from: "Uli Brand <uli.brand@example.org>"
  subject: "Mittwoch statt Montag?"
  text: "Hi, können wir unser Treffen verschieben? Bei mir ist was dazwischengekommen. Deinen Lebenslauf hab ich übrigens angeschaut, passt so. Und nimm dir die Absage nicht zu Herzen. Bis dann, Uli"
- kind: other
  from: "Jess Holt <jess.holt@example.org>"
  subject: "your cover letter"
  text: "Hey, got your application and read it over lunch. Honestly it's good, just lose the first paragraph. My comments are in the doc. Drinks on Friday? You owe me."
- kind: other
  from: "Margaux Petit <margaux.petit@example.org>"
  subject: "ta lettre"
  text: "Salut, j'ai bien reçu ta candidature et je l'ai lue dans le train. Franchement c'est bien, coupe juste le début. On se voit samedi ? Tu me dois un café."
- kind: other
  from: "Lou <lou@podcast-hour.example.org>"
  subject: "Job Tales podcast"
  text: "Dear Robin, thank you for your interest in being on the podcast! You should have a calendar invite for the interview. I'll ask how your job search is going and what you would tell someone in your position."
- kind: other
  from: "Rae <rae@hiredpodcast.example.org>"
  subject: "Podcast: questions for our interview"
  text: "Hi Kim, thanks for agreeing to be on the podcast. The interview invite is sent. Questions: what was your worst job? Which stories from your career would you tell?"
- kind: interview
  from: "Sam Ott <sam@ottfoods.example.org>"
  subject: "See you on Wednesday"
  text: "Jo, thanks for scheduling a conversation about the Planner job for Wed 3 Feb at 15:00. I will phone you then."
- kind: interview
  from: "Kalender <kalender@norvia.example.org>"
  subject: "Einladung: A. Roth / Norvia - Do. 5. Juni 11:00"
  text: "Termin: Kennenlernen mit dem Team. Wann: Donnerstag 11:00 - 11:45. Videolink. Teilnehmer: A. Roth, B. Senn (Teamleitung). Nehmen Sie teil? Ja - Vielleicht - Nein"
- kind: other
  from: "Kalle <kalle@post.example.org>"
  subject: "Probetag geschafft"
  text: "Alter, war das anstrengend. Nächste Woche soll ich noch zum Gespräch mit dem Chef. Wenn die mich nehmen, geb ich einen aus. Bist du Samstag beim Kicken?"
- kind: confirmation
  from: "Recruiting <jobs@halden.example.org>"
  subject: "Notice of referral"
  text: "Your application has been referred to the hiring manager for consideration. No selection has been made. If you are chosen for an interview, you will be contacted."
- kind: other
  from: "Zahnärzte am Ring <info@zahnarzte-am-ring.example.org>"
  subject: "Terminerinnerung"
  text: "Guten Tag Frau Vogt, wir sehen uns morgen um 8:15 Uhr. Bitte sagen Sie ab, wenn Sie nicht kommen können."
- kind: other
  from: "Dr. med. Aebi <mail@dr-med-aebi.example.org>"
  subject: "Besprechung"
  text: "Sehr geehrter Herr Maier, ich würde die Ergebnisse gern persönlich mit Ihnen besprechen. Können Sie am Donnerstag um 16 Uhr in die Praxis kommen?"
- kind: other
  from: "Garage Sutter <office@garage-sutter.example.org>"
  subject: "Service"
  text: "Grüezi Frau Keller, wir haben Ihnen Dienstag 7.30 Uhr reserviert. Bringen Sie bitte das Serviceheft mit."
- kind: other
  from: "Immo Team <contact@immo-team.example.org>"
  subject: "Objekt Seestrasse"
  text: "Guten Tag, danke für Ihr Interesse. Sie können das Objekt am Freitag um 17 Uhr anschauen. Bitte klingeln Sie bei Meier."
- kind: other
  from: "Optik Lang <team@optik-lang.example.org>"
  subject: "Ihre Brille"
  text: "Ihre Brille ist da. Kommen Sie doch diese Woche zur Anpassung vorbei."
- kind: other
  from: "Stadtbank <info@stadtbank.example.org>"
  subject: "Gesprächseinladung"
  text: "Sehr geehrte Frau Ott, gerne lade ich Sie zu einem Finanzcheck in unsere Filiale ein. Passt Ihnen der 12. um 15 Uhr?"
- kind: other
  from: "Küchenstudio Berg <mail@kuchenstudio-berg.example.org>"
  subject: "Planungstermin"
  text: "Wir freuen uns, Sie am Samstag um 10 Uhr zur Planung Ihrer Küche zu begrüßen. Bitte bringen Sie den Grundriss mit."
- kind: other
  from: "Schule Nord <office@schule-nord.example.org>"
  subject: "Gespräch"
  text: "Liebe Frau Arslan, ich möchte mit Ihnen über Emres Noten sprechen. Hätten Sie Mittwoch um 14 Uhr Zeit?"
- kind: other
  from: "Hebamme Ruf <contact@hebamme-ruf.example.org>"
  subject: "Kennenlernen"
  text: "Liebe Anna, gern lerne ich dich und deinen Bauch kennen. Passt dir Montag um zehn?"
- kind: other
  from: "Elektro Hahn <team@elektro-hahn.example.org>"
  subject: "Termin"
  text: "Guten Tag, wir könnten am Mittwoch um 13 Uhr wegen der Steckdosen vorbeikommen. Sind Sie dann zu Hause?"
- kind: other
  from: "Park Dental <info@park-dental.example.org>"
  subject: "Reminder"
  text: "Hi Tom, just a reminder that we're seeing you on Friday at 3.10pm. Reply C to confirm."
- kind: other
  from: "Oak Medical Centre <mail@oak-medical-centre.example.org>"
  subject: "Annual review"
  text: "Dear Mrs Hill, you are due your asthma review. Please book a twenty-minute slot with our nurse."
- kind: other
  from: "Kwik Motors <office@kwik-motors.example.org>"
  subject: "Booking"
  text: "Hello, we have you down for 9am on Saturday for the exhaust. See you then."
- kind: other
  from: "Foxley Estates <contact@foxley-estates.example.org>"
  subject: "12 Mill Lane"
  text: "Hi Sara, I can show you round on Wednesday at 6pm. Does that work? I'll meet you outside."
- kind: other
  from: "Barford Bank <team@barford-bank.example.org>"
  subject: "Let's talk"
  text: "Dear Mr Fox, I'd like to invite you to a free financial review at our branch. Which day next week suits you?"
- kind: other
  from: "St Anne's School <info@st-anne-s-school.example.org>"
  subject: "Meeting"
  text: "Dear Mr Lee, could you come in on Tuesday at 3.30 to talk about how Ben is settling in?"
- kind: other
  from: "Dave the Decorator <mail@dave-the-decorator.example.org>"
  subject: "Hallway"
  text: "I can pop round Thursday about five to measure up and give you a price. Is that OK?"
- kind: other
  from: "Drive Right <office@drive-right.example.org>"
  subject: "Next week"
  text: "Hi Amy, are you free Monday at four for two hours? We'll practise parking."
- kind: other
  from: "Hillside Clinic <contact@hillside-clinic.example.org>"
  subject: "Rescheduled"
  text: "Unfortunately Mr Rao is away, so your consultation has been moved to 9 June at 11am."
- kind: other
  from: "Ink Studio <team@ink-studio.example.org>"
  subject: "Your session"
  text: "Hi Jo, I'd love to meet and talk through your tattoo design. How about Friday at noon?"
- kind: other
  from: "Agenda Santé <info@agenda-sante.example.org>"
  subject: "Rendez-vous confirmé"
  text: "Votre rendez-vous avec le Dr Martin est confirmé le mardi 4 mai à 9 h 15."
- kind: other
  from: "Cabinet Morel <mail@cabinet-morel.example.org>"
  subject: "Rendez-vous déplacé"
  text: "Madame, le praticien étant absent, votre rendez-vous est reporté au jeudi à 14 h. Merci de confirmer."
- kind: other
  from: "Garage du Centre <office@garage-du-centre.example.org>"
  subject: "Votre Clio"
  text: "Bonjour, vous pouvez nous l'amener lundi à 8 h pour la courroie."
- kind: other
  from: "Agence du Port <contact@agence-du-port.example.org>"
  subject: "T2 rue Hoche"
  text: "Bonjour, je peux vous le faire visiter vendredi à 18 h. Cela vous convient-il ?"
- kind: other
  from: "Crédit Régional <team@credit-regional.example.org>"
  subject: "Rencontrons-nous"
  text: "Monsieur, je vous propose un entretien à l'agence jeudi à 10 h pour faire le point sur vos placements."
- kind: other
  from: "Collège Pasteur <info@college-pasteur.example.org>"
  subject: "Rencontre"
  text: "Madame, je souhaiterais vous recevoir mardi à 17 h au sujet des résultats de Léo."
- kind: other
  from: "Plomberie Roux <mail@plomberie-roux.example.org>"
  subject: "Passage"
  text: "Bonjour, je peux passer demain vers 14 h pour la fuite. Vous serez là ?"
- kind: other
  from: "Optique Vision <office@optique-vision.example.org>"
  subject: "Vos lunettes"
  text: "Elles sont prêtes, passez quand vous voulez pour les ajuster."
- kind: other
  from: "Auto-école Cap <contact@auto-ecole-cap.example.org>"
  subject: "Conduite"
  text: "Bonjour Inès, es-tu disponible samedi à 9 h pour ta leçon ?"
- kind: other
  from: "Notaire Petit <team@notaire-petit.example.org>"
  subject: "Signature"
  text: "Madame, nous vous attendons le 6 juin à 11 h à l'étude, munie de votre pièce d'identité."
- kind: other
  from: "Praxis am See <info@praxis-am-see.example.org>"
  subject: "Erinnerung"
  text: "Guten Tag, Ihr nächster Termin bei uns ist am Montag um 10:30 Uhr. Falls Sie verhindert sind, sagen Sie bitte rechtzeitig ab."
- kind: other
  from: "Physio Aktiv <mail@physio-aktiv.example.org>"
  subject: "Terminänderung"
  text: "Hallo Herr Beck, können wir Sie am Dienstag schon um acht drannehmen? Bitte Handtuch mitbringen."
- kind: other
  from: "Reifen Koch <office@reifen-koch.example.org>"
  subject: "Ihr Termin"
  text: "Wir haben Sie für Freitag um 14 Uhr eingetragen. Die Winterräder liegen bei uns im Lager."
- kind: other
  from: "Maklerbüro Ernst <contact@maklerburo-ernst.example.org>"
  subject: "Ihre Anfrage zum Haus"
  text: "Sehr geehrte Frau Lind, gern zeige ich Ihnen das Haus am Samstag um elf. Treffpunkt ist vor der Tür."
- kind: other
  from: "Maler Fink <team@maler-fink.example.org>"
  subject: "Angebot"
  text: "Guten Tag, ich komme gern am Donnerstag um 17 Uhr zum Ausmessen vorbei. Passt das bei Ihnen?"
- kind: other
  from: "Hörakustik Weiß <info@horakustik-wei.example.org>"
  subject: "Abholung"
  text: "Ihre Geräte sind fertig und können abgeholt werden. Kommen Sie einfach vorbei."
- kind: other
  from: "Steuerbüro Kern <mail@steuerburo-kern.example.org>"
  subject: "Unterlagen besprechen"
  text: "Sehr geehrter Herr Roth, ich möchte den Abschluss gern mit Ihnen durchgehen. Hätten Sie am Mittwoch um 15 Uhr Zeit?"
- kind: other
  from: "Klassenleitung <office@klassenleitung.example.org>"
  subject: "Bitte um ein Gespräch"
  text: "Liebe Frau Demir, Ihre Tochter wirkt im Unterricht müde. Können wir uns am Montag nach der Schule zusammensetzen?"
- kind: other
  from: "Salon Mira <contact@salon-mira.example.org>"
  subject: "Bis morgen"
  text: "Hallo Lea, wir freuen uns morgen um 16 Uhr auf dich. Schneiden und Färben dauert zwei Stunden."
- kind: other
  from: "Gemeinschaftspraxis <team@gemeinschaftspraxis.example.org>"
  subject: "Ergebnisse"
  text: "Bitte kommen Sie nächste Woche zur Besprechung Ihrer Laborwerte in die Praxis. Wann passt es Ihnen?"
- kind: other
  from: "Sanitär Wolf <info@sanitar-wolf.example.org>"
  subject: "Termin Bad"
  text: "Wir kommen am Dienstag zwischen acht und zehn wegen des Wasserhahns. Bitte sorgen Sie dafür, dass jemand zu Hause ist."
- kind: other
  from: "Pfarramt <mail@pfarramt.example.org>"
  subject: "Taufgespräch"
  text: "Liebe Familie Stark, ich würde Sie vor der Taufe gern kennenlernen. Passt Ihnen Donnerstag um 18 Uhr?"
- kind: other
  from: "Radladen <office@radladen.example.org>"
  subject: "Ihr Velo"
  text: "Sie können es am Montag ab neun bringen, wir schauen uns dann die Schaltung an."
- kind: other
  from: "Smile Clinic <contact@smile-clinic.example.org>"
  subject: "See you tomorrow"
  text: "Hi Jo, this is a reminder of your appointment tomorrow at 9.40. Please give us 24 hours' notice if you can't make it."
- kind: other
  from: "Green Lane Practice <team@green-lane-practice.example.org>"
  subject: "Results"
  text: "Dear Mr Ames, the doctor would like to discuss your results. Please ring to arrange an appointment this week."
- kind: other
  from: "Tyre Stop <info@tyre-stop.example.org>"
  subject: "Confirmed"
  text: "You're booked in for Monday at 2pm. Please bring the locking wheel nut."
- kind: other
  from: "Hart Estates <mail@hart-estates.example.org>"
  subject: "Your enquiry"
  text: "Dear Ms Poole, I'd be happy to show you the house on Saturday at eleven. I'll meet you at the door."
- kind: other
  from: "Bright Sparks <office@bright-sparks.example.org>"
  subject: "Visit"
  text: "Hello, we could come round on Wednesday at one to look at the sockets. Will somebody be home?"
- kind: other
  from: "Specs Corner <contact@specs-corner.example.org>"
  subject: "Ready to collect"
  text: "Your glasses are ready. Pop in any time this week and we'll fit them."
- kind: other
  from: "Dale Accountants <team@dale-accountants.example.org>"
  subject: "Year end"
  text: "Dear Mr Ross, I'd like to go through your accounts with you. Would Wednesday at three be convenient?"
- kind: other
  from: "Class Teacher <info@class-teacher.example.org>"
  subject: "A quick word"
  text: "Dear Mrs Khan, could we have a chat about Zara's reading after school on Monday?"
- kind: other
  from: "Curl Up <mail@curl-up.example.org>"
  subject: "Your appointment"
  text: "Hi Mel, we look forward to seeing you tomorrow at four for your cut and colour."
- kind: other
  from: "Fix It Fred <office@fix-it-fred.example.org>"
  subject: "Re: fence"
  text: "Can do Thursday about five to have a look and give you a price. Let me know if that suits."
- kind: other
  from: "Cycle Hub <contact@cycle-hub.example.org>"
  subject: "Your bike"
  text: "Bring it in on Monday from nine and we'll take a look at the gears."
- kind: other
  from: "Cabinet Lumière <team@cabinet-lumiere.example.org>"
  subject: "Rappel"
  text: "Bonjour, nous vous rappelons votre rendez-vous de demain à 9 h 40. Merci de prévenir 24 heures à l'avance en cas d'annulation."
- kind: other
  from: "Maison de santé <info@maison-de-sante.example.org>"
  subject: "Résultats"
  text: "Madame, le médecin souhaite vous revoir pour vos résultats. Merci de prendre rendez-vous cette semaine."
- kind: other
  from: "Pneus Plus <mail@pneus-plus.example.org>"
  subject: "Confirmation"
  text: "Votre rendez-vous est fixé à lundi 14 h. Pensez à apporter la carte grise."
- kind: other
  from: "Immo Centre <office@immo-centre.example.org>"
  subject: "Votre demande"
  text: "Madame, je vous propose de visiter la maison samedi à 11 h. Je vous attendrai devant le portail."
- kind: other
  from: "Élec Services <contact@elec-services.example.org>"
  subject: "Intervention"
  text: "Bonjour, nous pouvons passer mercredi à 13 h pour les prises. Serez-vous chez vous ?"
- kind: other
  from: "Cabinet Fiducia <team@cabinet-fiducia.example.org>"
  subject: "Votre déclaration"
  text: "Monsieur, j'aimerais revoir vos comptes avec vous. Seriez-vous disponible mercredi à 15 h ?"
- kind: other
  from: "Professeur principal <info@professeur-principal.example.org>"
  subject: "Demande de rendez-vous"
  text: "Madame, pourrions-nous nous voir lundi après la classe pour parler des notes de Zoé ?"
- kind: other
  from: "Salon Léa <mail@salon-lea.example.org>"
  subject: "Votre rendez-vous est décalé"
  text: "Bonjour, Léa étant absente, votre rendez-vous est déplacé à jeudi 16 h. Toutes nos excuses."
- kind: other
  from: "Peinture Morin <office@peinture-morin.example.org>"
  subject: "Votre salon"
  text: "Je peux venir jeudi vers 17 h prendre les mesures. Ça vous va ?"
- kind: other
  from: "Cycles Bernard <contact@cycles-bernard.example.org>"
  subject: "Votre vélo"
  text: "Déposez-le lundi à partir de 9 h, on regardera les vitesses."
- kind: other
  from: "Jule <jule.marx@post.example.org>"
  subject: "Probetag geschafft"
  text: |
    Hey, der Probetag in der Bäckerei war heftig. Nächste Woche soll ich noch zum Gespräch mit der Chefin. Wenn die mich nehmen, feiern wir. Bist du Samstag dabei?
- kind: other
  from: "Sven Harms <s.harms@nordkai.example.org>"
  subject: "Dein Zeugnis"
  text: |
    Hallo Aylin, hier dein Arbeitszeugnis, leider mit Verspätung. Für deine Bewerbungen viel Erfolg und alles Gute für die Zukunft. Sven
- kind: rejection
  from: "HR <hr@firm0.example.org>"
  subject: "Ihre Bewerbung als Disponent"
  text: |
    Guten Tag Herr Lenz, wir haben entschieden, die ausgeschriebene Stelle vorerst nicht zu besetzen. Das Verfahren ist damit beendet. Danke für Ihr Interesse.
- kind: rejection
  from: "HR <hr@firm1.example.org>"
  subject: "Stelle Sachbearbeitung"
  text: |
    Sehr geehrte Frau Aksoy, aus Budgetgründen wurde die Position gestrichen. Wir stellen die Suche ein und können Ihre Bewerbung nicht weiterverfolgen.
- kind: rejection
  from: "HR <hr@firm2.example.org>"
  subject: "Ausschreibung zurückgezogen"
  text: |
    Guten Tag, die Ausschreibung wurde aufgehoben, die Stelle wird nicht besetzt. Ihre Unterlagen löschen wir. Wir danken Ihnen für Ihre Bewerbung.
- kind: rejection
  from: "HR <hr@firm3.example.org>"
  subject: "Bewerbung Projektleitung"
  text: |
    Liebe Frau Marti, nach einer Umstrukturierung besetzen wir die Stelle nun doch nicht. Es tut uns leid, dass wir Ihnen nichts anderes sagen können.
- kind: rejection
  from: "HR <hr@firm4.example.org>"
  subject: "Warehouse Planner role"
  text: |
    Hi Dana, the vacancy has been cancelled following a budget review, so we are closing all applications. Thank you for the time you put in.
- kind: rejection
  from: "HR <hr@firm5.example.org>"
  subject: "Your application"
  text: |
    Dear Mr Reyes, we have decided not to fill the position this year. The recruitment has been stopped. Thank you for your interest in us.
- kind: rejection
  from: "HR <hr@firm6.example.org>"
  subject: "Update: Payroll Officer"
  text: |
    Hello Ines, because of a hiring freeze this role has been cancelled and we will not be filling it. We appreciate your applying.
- kind: rejection
  from: "HR <hr@firm7.example.org>"
  subject: "Lab Technician vacancy"
  text: |
    Dear Tom, the business has withdrawn the post, and we are no longer recruiting for it. We are sorry for the disappointment.
- kind: rejection
  from: "HR <hr@firm8.example.org>"
  subject: "Votre candidature"
  text: |
    Madame, nous avons décidé de ne pas pourvoir le poste. Le recrutement est annulé. Nous vous remercions de votre intérêt.
- kind: rejection
  from: "HR <hr@firm9.example.org>"
  subject: "Poste de magasinier"
  text: |
    Monsieur, le poste a été supprimé à la suite d'une réorganisation et la procédure de recrutement est close. Merci pour votre candidature.
