# Invented and model-labelled, one to a line. Each of the first three lists holds what decides a mail of its kind.
# The reader learns them between sentences from `any`, which an employer may write in every kind of mail.
rejection: |
  We've offered the job to someone with more hands-on experience.
  I'm afraid I can't take you on.
  In the end the panel preferred another applicant, by a narrow margin.
  You came a very close second, and our first choice has now signed.
  The post has been accepted by an internal colleague.
  The budget for this hire has been pulled, so the search ends here.
  Headcount was frozen last week and the role has been withdrawn.
  Your application will go no further on this occasion.
  You did not reach the required score in the online assessment.
  Your application did not meet the standard at sift.
  We won't be asking you back for the final round.
  Your name is not on the list of those we will be seeing.
  It's not going to be a yes, I'm sorry to say.
  The client has gone with the other candidate.
  They've decided to pass, mainly because of the notice period.
  We can't sponsor a visa, which rules out your application.
  We are too far apart on salary, so I think it's best we leave it there.
  We need someone who can run the site alone from day one, and you aren't there yet.
  All our apprenticeship places for this year have gone.
  We're fully staffed and don't expect that to change.
  We have nothing at your level at the moment.
  The person who was leaving has decided to stay, so there is no longer a job.
  I took somebody on last week, you just missed it.
  Your status has changed to: Not selected.
  Status: no longer under consideration.
  This requisition has been closed and your application archived.
  We have narrowed the field and your application was not among those taken forward.
  The shortlist has been drawn up and I regret that it does not include you.
  I wish I had better news, but the answer is no.
  We don't think this is the right match, and will stop the process at this point.
  The team felt that the gap in leadership experience was too big for this role.
  Please don't keep Thursday free any longer: the vacancy was filled today and the interview is cancelled.
  The committee has recommended another scholar for the chair.
  Without a licence we cannot employ you.
  We will not be making you an offer.
  Other applicants brought more of what we need right now.
  We hope you find the right place soon, even though it won't be with us.
  We have had to turn down many strong people, and sadly you are one of them.
  After the trial shift we both felt that it isn't for us.
  Your application arrived after we had already appointed.
  We've decided to re-advertise rather than appoint from this round.
  Based on your answers to the screening questions, you do not meet the minimum qualifications.
  You were rated as qualified but were not referred to the hiring manager.
  We have concluded our search and the successful candidate starts next month.
  I don't want to keep you hanging on: we went another way.
  We are releasing you from the process so that you can accept other offers.
  We'll be progressing with others whose background is nearer to the brief.
  Thanks for applying, but we won't be taking it any further.
  Die Wahl ist auf eine Mitbewerberin gefallen.
  Am Ende hatte jemand anderes die Nase vorn.
  Für die nächste Runde hat es diesmal nicht gereicht.
  Sie lagen auf Platz zwei, und der Erstplatzierte hat inzwischen unterschrieben.
  Wir haben die Stelle aus den eigenen Reihen besetzt.
  Die Geschäftsleitung hat die Stelle gestrichen, das Verfahren ist damit beendet.
  Wegen eines Einstellungsstopps können wir niemanden einstellen.
  Ihre Bewerbung scheidet aus dem weiteren Verfahren aus.
  Sie haben die erforderliche Punktzahl im Eignungstest nicht erreicht.
  Zum Kreis der Eingeladenen gehören Sie leider nicht.
  Wir sehen von einer Einladung ab.
  Wir nehmen von einer Anstellung Abstand.
  Unser Kunde hat sich anders entschieden.
  Beim Gehalt kommen wir nicht zusammen, deshalb belassen wir es dabei.
  Ohne die Anerkennung Ihres Abschlusses dürfen wir Sie nicht beschäftigen.
  Alle Lehrstellen für den Sommer sind schon weg.
  Unser Team ist komplett, wir brauchen zurzeit niemanden.
  Eine Ihrem Profil entsprechende Vakanz besteht derzeit nicht.
  Die Kollegin bleibt nun doch, die Nachfolge hat sich damit erledigt.
  Ich habe letzte Woche schon einen Gesellen eingestellt.
  Neuer Status: nicht berücksichtigt.
  Zu unserer Entlastung senden wir Ihnen Ihre Unterlagen zurück.
  Ich hätte dir gern etwas anderes geschrieben, aber es wird nichts.
  Es passt aus unserer Sicht nicht, und wir beenden den Prozess an dieser Stelle.
  Den Ausschlag gab die längere Führungserfahrung eines anderen Bewerbers.
  Das Gespräch am Donnerstag entfällt ersatzlos, weil die Position vergeben ist.
  Der Ruf ist an eine andere Person ergangen.
  Wir können Ihnen keinen positiven Bescheid geben.
  Andere Dossiers lagen noch näher an unserem Anforderungsprofil.
  Nach dem Probetag sind wir zum Schluss gekommen, dass es nicht das Richtige ist.
  Ihre Bewerbung kam erst an, als wir uns schon festgelegt hatten.
  Wir schreiben die Stelle neu aus und stellen aus dieser Runde niemanden ein.
  Sie erfüllen die zwingenden Voraussetzungen der Ausschreibung nicht.
  Wir machen mit anderen Kandidatinnen weiter.
  Wir müssen dir heute leider absagen.
  Die Auswahlkommission hat einer anderen Bewerbung den Vorzug gegeben.
  Es ist uns nicht möglich, Ihnen eine Zusage zu erteilen; wir halten Sie gerne in Evidenz.
  Dafür fehlt Ihnen noch die Praxis, und einarbeiten können wir gerade niemanden.
  Ihr Weg führt diesmal nicht zu uns.
  Wir haben den Vertrag heute mit jemandem unterschrieben, der sofort anfangen kann.
  Ein Angebot werden wir Ihnen nicht machen.
  Sie sind nicht mehr im Rennen.
  Die Entscheidung ist knapp gegen Sie ausgefallen.
  Ihre Daten löschen wir sechs Monate nach dieser Absage.
  Notre choix s'est porté sur une autre personne.
  On part finalement avec quelqu'un de plus senior.
  C'est l'autre finaliste qui nous rejoindra.
  Vous avez été classée deuxième et la première a accepté.
  Le poste a été attribué par mobilité interne.
  Le budget a été gelé et le recrutement est abandonné.
  Votre candidature n'ira pas plus loin.
  Vos résultats aux tests n'atteignent pas le seuil requis.
  Vous ne figurez pas parmi les personnes convoquées.
  Le jury ne vous a pas déclaré admissible.
  Mon client a tranché en faveur d'un autre profil.
  Vos prétentions dépassent notre enveloppe, nous en resterons donc là.
  Sans le diplôme d'État, nous ne pouvons pas vous embaucher.
  Toutes nos places d'apprentissage sont déjà prises.
  L'équipe est au complet pour la saison.
  Nous n'avons aucun poste vacant correspondant à votre profil.
  La titulaire reste finalement, il n'y a plus rien à pourvoir.
  J'ai déjà trouvé quelqu'un la semaine dernière.
  Nouveau statut : candidature non retenue.
  Nous vous retournons votre dossier à notre décharge.
  J'aurais aimé t'annoncer autre chose, mais c'est non.
  Nous préférons mettre fin au processus à ce stade.
  L'entretien de jeudi n'a plus lieu d'être, le poste étant pourvu.
  Nous ne sommes pas en mesure d'y réserver une suite favorable.
  D'autres candidatures répondaient mieux à nos attentes.
  Après la journée d'essai, nous pensons que ça ne va pas le faire.
  Votre lettre nous est parvenue trop tard, le recrutement était clos.
  Vous ne remplissez pas les conditions exigées, et votre dossier a été écarté.
  Nous ne vous ferons pas de proposition.
  Ce ne sera pas pour cette fois.
  Il vous manque encore quelques années de pratique pour que nous puissions vous confier ce poste.
  Notre réponse est négative, ce qui ne remet pas en cause vos qualités.
  Nous avons décidé de continuer sans vous.
  L'aventure s'arrête ici pour toi.
  Nous ne pouvons entrer en matière sur votre offre de services.
  Je dois décliner votre candidature.
  Nous vous souhaitons de trouver rapidement un poste ailleurs.
  After careful review, we have decided not to move forward with your candidacy at this time.
  We will keep your resume on file and reach out if a suitable opportunity comes up. We wish you the best in your job search.
  We have decided to pursue other candidates whose qualifications more closely match our current needs.
  While your background is impressive, we won't be proceeding to the next stage.
  You were not selected for this position, but we encourage you to apply for future openings.
  We regret to inform you that your application has been unsuccessful.
  You have been found not eligible for this announcement and will not be considered further.
  You were not among the best qualified, so your name was not referred to the selecting official.
  However, every place on this year's graduate programme has already been taken.
  Our intake is now full and recruitment is over.
  Nach sorgfältiger Prüfung müssen wir Ihnen leider mitteilen, dass wir Sie nicht in die engere Auswahl nehmen konnten.
  Bitte werten Sie dies nicht als Urteil über Ihre Qualifikation. Für Ihren weiteren Berufsweg wünschen wir Ihnen alles Gute.
  Sämtliche Plätze in unserem Traineeprogramm sind bereits belegt.
  Malgré tout l'intérêt de votre parcours, nous sommes au regret de ne pouvoir donner suite à votre candidature.
  Sauf avis contraire, nous conservons votre CV et vous souhaitons pleine réussite dans vos recherches.
  You were found ineligible for this post and have not been referred.
  Only those who were referred will be contacted for an interview, and you are not one of them.
interview: |
  Could you stop by on Tuesday around noon so we can sit down and go over your experience?
  The manager would like to see you on Friday at ten.
  You are asked to attend a panel interview by video.
  Your application met the standard, and you can now book a slot.
  Pick any half hour that suits you in my calendar.
  Give me a ring tomorrow and we'll fix a time for you to come in.
  I tried to phone you twice; when can I catch you for a first chat?
  Come and do a trial shift on Saturday, and bring non-slip shoes.
  Just a reminder that we expect you tomorrow at nine; ask for me at reception.
  Sorry I missed our call, could we try again on Monday?
  Unfortunately our director is ill and we have to move your interview to Wednesday at two.
  That role has been filled, but another has opened and I'd like to talk it through with you this week.
  We had said no, but our first choice dropped out: would you still come in and meet us?
  You're through to the final round, which is an afternoon with the founders.
  The client wants to meet you and has offered Thursday at three or Friday at eleven.
  You have a place at our assessment centre on 14 March, starting at 8.30.
  Please record your answers to four video questions by Sunday as your first interview.
  When: Tuesday 14:00 - 15:00. Where: video link. Second round, technical part. Going? Yes - Maybe - No
  Your phone screen is booked; our recruiter will ring the number on your CV.
  What does your diary look like next week?
  Send me two or three times that work and I'll set it up.
  We can't pay travel costs, but would be glad to welcome you on site on the 12th.
  Please prepare a ten-minute presentation for the panel and bring proof of your right to work.
  Fancy a coffee on Thursday to talk about the job?
  We'd like you to teach a sample lesson and then meet the head.
  The room has changed: we'll now see you on the second floor, same time.
  Thursday at four is perfect, see you then.
  Before we decide, we'd like one more conversation with you.
  If you can't make that time, tell me and we'll find another.
  You have been called to audition on 3 May.
  I have a few questions about your CV, have you got twenty minutes this afternoon?
  Pop in any morning this week and I'll show you round the workshop.
  Wir laden Sie herzlich zu einem Vorstellungsgespräch in unser Haus ein.
  Einladung zum Vorstellungsgespräch: Dienstag, 9:30 Uhr, Zimmer 214. Bitte bringen Sie Ihre Zeugnisse im Original mit.
  Schauen Sie doch morgen gegen eins bei uns herein, dann lernen Sie das Team kennen.
  Der Chef möchte Sie am Freitag um zehn sehen.
  Sie sind zum Auswahlverfahren zugelassen; Ihr Testtag beginnt am 28. um 7:30 Uhr.
  Such dir über den Link einfach einen Slot aus.
  Rufen Sie mich bitte an, damit wir einen Termin ausmachen.
  Ich habe Sie telefonisch leider nicht erreicht. Wann kann ich Sie für ein erstes Gespräch erwischen?
  Komm am Samstag zum Probearbeiten, Arbeitsschuhe nicht vergessen.
  Zur Erinnerung: Wir erwarten Sie morgen um neun, melden Sie sich am Empfang.
  Leider ist unsere Leiterin krank, und wir müssen Ihr Gespräch auf Mittwoch verlegen.
  Diese Stelle ist zwar vergeben, aber für eine andere würden wir Sie gern am Montag sprechen.
  Wir hatten Ihnen abgesagt, doch nun ist jemand abgesprungen. Mögen Sie noch zu uns kommen?
  Du bist eine Runde weiter, als Nächstes triffst du die Gründerinnen.
  Unser Kunde will Sie kennenlernen und bietet Donnerstag oder Freitag an.
  Das Assessment findet am 14. März ab 8.30 Uhr statt, bitte bestätigen Sie Ihre Teilnahme.
  Wann: Dienstag 14:00 - 15:00. Wo: Teams. Zweitgespräch mit der Fachabteilung. Zusagen - Vorläufig - Ablehnen
  Wie sieht es nächste Woche bei Ihnen aus?
  Nennen Sie mir zwei, drei Zeitfenster, ich richte mich nach Ihnen.
  Reisekosten können wir leider nicht übernehmen, freuen uns aber auf Ihren Besuch am 12.
  Bereiten Sie bitte einen Kurzvortrag von zehn Minuten für die Kommission vor.
  Geht sich Donnerstag um 14 Uhr bei Ihnen aus?
  Gerne darfst du drei Tage bei uns schnuppern, wir beginnen am Montag um sieben.
  Der Raum hat sich geändert, die Uhrzeit Ihres Gesprächs bleibt.
  Donnerstag um vier passt prima, bis dann.
  Bevor wir entscheiden, möchten wir noch einmal mit Ihnen reden.
  Sollten Sie verhindert sein, sagen Sie bitte rechtzeitig ab, dann finden wir einen Ersatztermin.
  Wir bitten Sie zum Probevortrag mit anschliessender Aussprache.
  Ich hätte ein paar Fragen zu Ihrem Lebenslauf, haben Sie heute zwanzig Minuten?
  Wir möchten uns ein persönliches Bild von Ihnen machen und haben Ihnen den 5. um elf reserviert.
  Bitte nehmen Sie bis Sonntag Ihr zeitversetztes Videointerview auf.
  Hast du Lust, am Mittwoch auf einen Kaffee vorbeizukommen und über den Job zu reden?
  Passez donc demain vers treize heures, vous verrez l'atelier et l'équipe.
  La directrice vous attend lundi à 11 h pour faire le point sur votre candidature.
  Vous êtes convoqué devant le jury le 14 mars, muni d'une pièce d'identité.
  Vous êtes admissible ; l'épreuve orale se tiendra le 28 à 8 h 30.
  Réserve le créneau qui t'arrange dans mon agenda.
  Rappelez-moi pour que nous convenions d'un rendez-vous.
  Je n'ai malheureusement pas réussi à vous joindre. Quand puis-je vous appeler pour un premier échange ?
  Viens faire un essai samedi, prends tes chaussures de sécurité.
  Petit rappel : nous vous recevons demain à neuf heures, présentez-vous à l'accueil.
  Notre responsable étant souffrante, nous sommes au regret de décaler votre entretien à mercredi.
  Ce poste vient d'être pourvu, mais un autre s'ouvre. Accepteriez-vous de venir en parler ?
  Nous vous avions dit non, mais la personne s'est désistée : pouvons-nous nous voir jeudi ?
  Tu passes à l'étape suivante, une heure avec les fondateurs.
  Mon client souhaite vous voir et propose jeudi ou vendredi.
  Quand : mardi 14:00 - 15:00. Où : visio. Deuxième tour, partie technique. Participerez-vous ? Oui - Peut-être - Non
  Comment se présente votre semaine prochaine ?
  Donnez-moi deux ou trois plages horaires, je m'adapterai.
  Les frais de déplacement ne sont pas pris en charge, mais nous serons heureux de vous accueillir le 12.
  Merci de préparer une présentation de dix minutes pour l'audition.
  On se cale un café jeudi pour parler du poste ?
  La salle a changé, l'heure de votre entrevue reste la même.
  Jeudi à seize heures, c'est parfait, à jeudi.
  Avant de trancher, nous aimerions vous revoir.
  En cas d'empêchement, prévenez-nous et nous fixerons une autre date.
  J'ai quelques questions sur votre CV, auriez-vous vingt minutes cet après-midi ?
  Nous vous convions à une session de recrutement collective, suivie d'un entretien individuel.
  Merci d'enregistrer votre entretien vidéo différé avant dimanche.
  Votre entretien téléphonique est bien réservé, notre chargée de recrutement vous appellera.
  We would like to invite you to an interview for this position.
  We were impressed by your background and would like to schedule a thirty-minute call. Please share your availability.
  Wir möchten Sie gerne persönlich kennen lernen.
  Gerne würden wir Sie in den kommenden Tagen an unserem Standort kennenlernen.
  Ihr Profil hat uns überzeugt, und wir würden dich gern näher kennen lernen.
  Votre profil a retenu notre attention et nous souhaiterions vous rencontrer prochainement.
  We can't offer full time, but if part time would suit you we'd be glad to see you on the 12th.
  Wohnen können Sie bei uns leider nicht, aber wenn Sie trotzdem mögen, empfange ich Sie gern am Dienstag.
  Gute Besserung! Den Probetag holen wir am 21. nach.
  Nous ne pouvons pas offrir un temps plein, mais si cela vous intéresse toujours, je vous recevrais volontiers mardi.
confirmation: |
  Your details are now with the hiring team, who will read them over the coming fortnight.
  It's on the pile, and I'll look at it when I'm back.
  No decision has been made yet, and you are still in the running.
  I'm sorry this is taking longer than promised; your application remains under consideration.
  If you haven't heard within four weeks, please assume that you were unsuccessful.
  Unfortunately we can't reply to everyone individually, but every application is read.
  Shortlisting takes place after the closing date, and interviews are planned for the week of 12 May.
  Should your profile match, a recruiter will contact you to arrange a call.
  This is neither a yes nor a no, just a note that it arrived.
  I've passed your CV to the client and am waiting for their view.
  We still need your certificate to complete your file; please upload it.
  There is nothing you need to do for now.
  Your application was sent to the employer.
  Status: in review.
  We'll let you know either way once the position has been filled.
  Got it, thanks. I'll have a read at the weekend and come back to you.
  The attachment opened fine this time, so your application is complete.
  We are closed over the holidays and will begin reading in January.
  My colleague is taking over this vacancy; your application is not affected.
  Your reference number is 4471, and you can follow progress in the portal.
  We have logged your speculative application and circulated it to our departments.
  The panel has not met yet, so I have no news, good or bad.
  Please don't phone for updates, we will write as soon as we know more.
  We've had a huge response and are working through every one.
  Ihre Unterlagen liegen jetzt bei der Fachabteilung.
  Ist angekommen, ich schaue am Wochenende rein und melde mich.
  Eine Entscheidung ist noch nicht gefallen, Sie sind weiterhin im Rennen.
  Leider dauert die Auswahl länger als angekündigt; Ihre Bewerbung bleibt im Verfahren.
  Hören Sie innerhalb von vier Wochen nichts, konnten wir Sie leider nicht berücksichtigen.
  Die Sichtung beginnt nach Ablauf der Frist, die Gespräche sind für Mitte Mai geplant.
  Passt Ihr Profil, laden wir Sie zu einem Gespräch ein.
  Das ist weder eine Zusage noch eine Absage, nur ein Zwischenbescheid.
  Ich habe Ihr Profil dem Kunden vorgelegt und warte auf seine Rückmeldung.
  Es fehlt noch Ihr Zeugnis, bitte reichen Sie es nach.
  Sie müssen vorerst nichts weiter tun.
  Deine Bewerbung wurde an das Unternehmen übermittelt.
  Status: in Prüfung.
  Sie erhalten in jedem Fall Bescheid, sobald die Stelle besetzt ist.
  Wegen der Betriebsferien kommen wir leider erst im Januar zum Lesen.
  Meine Kollegin übernimmt die Ausschreibung, für Ihre laufende Bewerbung ändert sich nichts.
  Wir führen Ihre Bewerbung unter der Nummer 4471.
  Ihre Initiativbewerbung haben wir erfasst und an die Bereiche verteilt.
  Die Kommission hat noch nicht getagt, deshalb kann ich nichts Neues sagen.
  Bitte sehen Sie von Nachfragen ab, wir kommen unaufgefordert auf Sie zu.
  Die Resonanz ist gross, und wir wollen jedes Dossier in Ruhe lesen.
  Im Falle einer Absage löschen wir Ihre Daten nach sechs Monaten.
  Besten Dank für die Zustellung Ihres Dossiers, das wir gerne studieren werden.
  Votre dossier est entre les mains du responsable du service.
  Bien reçu, je regarde ça ce week-end et je te dis.
  Aucune décision n'est prise, vous êtes toujours en lice.
  La sélection prend malheureusement du retard ; votre candidature reste à l'étude.
  Sans nouvelles de notre part sous un mois, veuillez considérer qu'elle n'a pas été retenue.
  Le tri commencera après la clôture, et les entretiens sont prévus mi-mai.
  Si votre profil correspond, nous vous appellerons pour fixer un entretien.
  Ce n'est ni un oui ni un non, seulement un accusé de réception.
  J'ai présenté votre CV à mon client et j'attends son retour.
  Il manque votre diplôme pour compléter le dossier, merci de nous l'envoyer.
  Vous n'avez aucune démarche à faire pour l'instant.
  Votre candidature a été transmise au recruteur.
  Statut : en cours d'examen.
  Vous serez avisé de la suite donnée, qu'elle soit favorable ou non.
  En raison des congés, nous ne pourrons hélas la lire qu'en janvier.
  Ma collègue reprend ce recrutement, cela ne change rien pour votre candidature.
  Elle est enregistrée sous la référence 4471.
  Votre candidature spontanée a été versée à notre base et diffusée aux services.
  La commission ne s'est pas encore réunie.
  Inutile de nous relancer, nous reviendrons vers vous.
  Nous avons reçu beaucoup de réponses et prenons le temps de toutes les lire.
  Our recruiters will review your application and reach out if your skills match the requirements of the role.
  If you are not chosen for this role, please keep checking our careers page for other openings.
  We wanted to confirm that we have received your application, and we're thrilled that you'd like to join us.
  If there is a fit, someone will be in touch about next steps. If not, we will keep your resume on file.
  Due to the high volume of applications, only candidates selected for an interview will be contacted.
  Wir werden Ihre Unterlagen sorgfältig prüfen und bitten Sie bis dahin um etwas Geduld.
  Sollte es diesmal nicht passen, nehmen wir Sie gern in unseren Talentpool auf.
  Nous allons l'étudier avec attention. Si elle n'était pas retenue, nous vous invitons à consulter nos autres offres.
any: |
  Thank you for your application and for your interest in working with us.
  Thanks for applying for the position.
  We received your application and a great many others.
  Thank you for your patience, and sorry for the slow reply.
  Thanks for sending your CV for the job.
  We appreciate the time and effort that you put into applying.
  I am writing about the vacancy that you applied for.
  If you have any questions, just reply to this mail. Kind regards, Talent Acquisition
  This email and any attachments are confidential and intended solely for the addressee. If you have received it in error, please notify the sender and delete it.
  Please do not reply to this message, as the mailbox is not monitored. Privacy policy | Unsubscribe | Help centre
  We are an equal opportunity employer and do not discriminate on the basis of race, religion, gender, age or disability.
  Registered in England and Wales, company number 0123456. Registered office: 4 Mill Street. Please consider the environment before printing.
  Follow us on LinkedIn and Instagram to learn about our products, customers and benefits. Sent from my phone
  Vielen Dank für Ihre Bewerbung und Ihr Interesse an unserem Unternehmen.
  Danke für deine Bewerbung bei uns.
  Wir haben Ihre Unterlagen erhalten, zusammen mit vielen anderen.
  Danke für Ihre Geduld, und entschuldigen Sie die späte Antwort.
  Sie haben sich auf unsere ausgeschriebene Stelle beworben.
  Wir danken Ihnen für die Mühe und das entgegengebrachte Vertrauen.
  Bei Fragen erreichen Sie mich von Montag bis Freitag. Mit freundlichen Grüßen, Personalabteilung
  Diese E-Mail enthält vertrauliche Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender und vernichten Sie sie.
  Diese Nachricht wurde automatisch erstellt, bitte antworten Sie nicht darauf. Datenschutz | Impressum | Abmelden
  Sitz der Gesellschaft: Kassel, Amtsgericht HRB 1234, Geschäftsführer, Vorsitzender des Aufsichtsrats, USt-IdNr., Telefon, Fax, Bankverbindung
  Hinweise zur Verarbeitung Ihrer personenbezogenen Daten nach Art. 13 DSGVO finden Sie auf unserer Website. Von meinem iPhone gesendet
  Nous vous remercions de votre candidature et de l'intérêt porté à notre entreprise.
  Merci d'avoir postulé chez nous.
  Nous avons bien reçu votre candidature, parmi de nombreuses autres.
  Merci de votre patience, et pardon pour cette réponse tardive.
  Vous avez répondu à notre offre d'emploi pour ce poste.
  Nous vous remercions de la confiance que vous nous témoignez.
  Je reste à votre disposition pour toute question. Cordialement, le service des ressources humaines
  Veuillez agréer, Madame, Monsieur, nos salutations distinguées.
  Ce message et ses pièces jointes sont confidentiels. Si vous n'en êtes pas le destinataire, merci de le détruire et d'en avertir l'expéditeur.
  Ceci est un message automatique, merci de ne pas y répondre. Mentions légales | Se désinscrire
  Conformément au RGPD, vous disposez d'un droit d'accès, de rectification et de suppression de vos données. Envoyé de mon iPhone
  Thank you for taking the time to apply, and for considering us as the next step in your career.
  We received a large number of applications for this role. Best regards, The Recruiting Team
other: |
  Your check-up with the dentist is on Tuesday at 9.20. Please bring your insurance card and cancel a day ahead if you can't come.
  The surgery has your blood results, and the doctor would like to see you. Could you come in on Friday at ten?
  Your physiotherapy assessment has been moved to Wednesday at two.
  It's time for your eye test. Choose a slot with the optician online.
  Your car is booked in for its service and MOT on Monday at eight. Leave the keys at reception.
  We'd like to invite you to view the flat on Thursday at five. The landlord will meet you there.
  Unfortunately the landlord has chosen other tenants for the house.
  Our engineer will call on Tuesday between eight and twelve to look at the boiler. Does that suit you?
  I look after your accounts at the branch and would like to meet you to review your savings and pension. When are you free?
  We have received your mortgage application and will be in touch once it has been reviewed.
  We regret that we are unable to offer you a loan at this time.
  Parents' evening is on the 14th. Please book ten minutes with your child's teacher.
  Your haircut is confirmed for Saturday at eleven, see you at the salon.
  The vet can see your cat tomorrow at four for her vaccination.
  Your table for four is confirmed for Friday at 7.30pm.
  Your parcel could not be delivered. Pick a new day for delivery.
  Thanks for your order. We have received your payment and the invoice is attached.
  Your support ticket has been received, and our team will get back to you within two days.
  We're sorry, your paper was not accepted for the conference. The reviewers' comments are below.
  Your application for the master's programme is complete, and admissions will write in March.
  Your visa appointment at the consulate is on 3 May at 9am. Bring your passport.
  Your next meeting with your work coach is on Monday at ten. Bring your job search record.
  How did the interview go? Come round for dinner on Sunday and tell us everything. Love, Mum
  So sorry they turned you down, mate. Their loss. Pint on Thursday?
  I've read your cover letter and left some comments. Send it off! Still on for climbing tomorrow?
  I came across your profile and have a role with a client that might interest you. Open to a quick call this week?
  Five things to do after a rejection, and how to answer the hardest interview questions. Read this week's newsletter.
  You haven't finished your application. Complete it before the job closes.
  Your profile appeared in nine searches. See which recruiters viewed it.
  A job that you saved has expired. Here are similar jobs.
  Welcome! Verify your email address to activate your candidate account.
  How was your experience of applying with us? Take our two-minute survey.
  I am out of the office until Monday with no access to mail.
  You're registered for the careers fair. Show your ticket at the door.
  Can we move our project meeting to three? I'd like to go through the slides and the budget with you.
  Training is on Wednesday at six, and the club's match on Saturday is cancelled.
  We'd love to interview you for our study. Participants get a voucher.
  New job for you: Analyst. We are looking for a colleague to join our team. Your tasks, your profile, what we offer. Apply now, we'd love to meet you.
  Wir erinnern an Ihren Termin zur Kontrolle in unserer Praxis am Dienstag um 9:20 Uhr. Bitte bringen Sie die Versichertenkarte mit.
  Ihr Befund ist da, die Ärztin möchte ihn mit Ihnen besprechen. Passt Ihnen Freitag um zehn?
  Leider müssen wir Ihre Physiotherapie auf Mittwoch verschieben.
  Wir laden Sie zur Vorsorgeuntersuchung ein. Bitte wählen Sie online einen Termin.
  Ihr Fahrzeug ist am Montag um acht zur Inspektion und zum Reifenwechsel eingeplant.
  Gerne laden wir Sie zur Besichtigung der Wohnung am Donnerstag um 17 Uhr ein.
  Der Vermieter hat sich leider für andere Interessenten entschieden.
  Wir würden dich gern in unserer WG kennenlernen. Hast du Sonntag Zeit, dir das Zimmer anzusehen?
  Unser Monteur kommt am Dienstag zwischen acht und zwölf zur Wartung der Heizung.
  Als Ihre neue Beraterin möchte ich Sie kennenlernen und über Konto und Altersvorsorge sprechen. Wann passt es Ihnen?
  Ihr Antrag ist eingegangen und wird geprüft. Den Bescheid erhalten Sie per Post.
  Ihrer Kreditanfrage können wir leider nicht entsprechen.
  Wir laden Sie zum Elterngespräch in die Kita ein, um über Ihr Kind zu sprechen.
  Dein Termin zum Haareschneiden am Samstag um elf ist bestätigt.
  Ihr Hund kann morgen um vier zur Impfung kommen.
  Ihre Reservierung für vier Personen am Freitag ist bestätigt.
  Ihr Paket konnte leider nicht zugestellt werden. Wählen Sie einen neuen Liefertag.
  Vielen Dank für Ihre Bestellung. Die Rechnung finden Sie im Anhang.
  Ihre Anfrage ist bei unserem Kundenservice eingegangen, wir melden uns so bald wie möglich.
  Ihre Bewerbung um ein Stipendium konnte leider nicht berücksichtigt werden.
  Ihre Bewerbung um einen Studienplatz im Master ist vollständig eingegangen.
  Ihr Termin im Bürgeramt für den Reisepass ist am 3. Mai um 9 Uhr.
  Ich möchte mit Ihnen über Ihre berufliche Situation sprechen. Bringen Sie den Nachweis Ihrer Bewerbungen ins Jobcenter mit.
  Na, wie lief das Vorstellungsgespräch? Komm Sonntag zum Essen und erzähl. Deine Mama
  Mist, dass die dir abgesagt haben. Kopf hoch! Donnerstag ein Bier?
  Hab dein Anschreiben gelesen und ein paar Kommentare reingeschrieben. Schick es ab! Morgen Sport?
  Ich bin auf Ihr Profil gestossen und besetze für einen Mandanten eine spannende Position. Hätten Sie Zeit für einen unverbindlichen Austausch?
  Absage erhalten? Fünf Tipps für das nächste Vorstellungsgespräch lesen Sie in unserem Newsletter.
  Sie haben Ihre Bewerbung noch nicht abgeschickt. Der Entwurf ist gespeichert.
  Ihr Profil wurde neunmal angesehen. Mit Premium sehen Sie, von wem.
  Eine Anzeige auf Ihrer Merkliste ist abgelaufen. Diese Jobs könnten Sie interessieren.
  Willkommen! Bestätigen Sie Ihre E-Mail-Adresse, um Ihr Bewerberkonto zu aktivieren.
  Wie zufrieden waren Sie mit unserem Bewerbungsprozess? Die Umfrage dauert zwei Minuten.
  Ich bin bis Montag abwesend, Ihre Nachricht wird nicht weitergeleitet.
  Ihre Anmeldung zur Karrieremesse ist eingegangen. Zeigen Sie Ihr Ticket am Eingang.
  Können wir unser Projektmeeting auf drei verschieben? Ich möchte die Folien mit dir durchgehen.
  Der Verein lädt zur Mitgliederversammlung ein, das Training am Mittwoch fällt aus.
  Neue Stelle für Sie: Sachbearbeiter (m/w/d). Ihre Aufgaben, Ihr Profil, wir bieten. Jetzt bewerben, wir freuen uns darauf, Sie kennenzulernen.
  Nous vous rappelons votre rendez-vous au cabinet dentaire mardi à 9 h 20. Pensez à votre carte Vitale.
  Vos analyses sont arrivées et le docteur souhaite vous voir. Vendredi à dix heures vous conviendrait-il ?
  Votre séance de kiné est malheureusement décalée à mercredi.
  Nous vous invitons à un bilan de santé. Choisissez un créneau de consultation en ligne.
  L'entretien de votre véhicule est prévu lundi à huit heures au garage : vidange, pneus et contrôle technique.
  Nous vous proposons une visite de l'appartement jeudi à 17 h.
  Le propriétaire a malheureusement retenu un autre dossier de location.
  Notre technicien passera mardi matin pour l'entretien annuel de la chaudière.
  Je suis votre nouvelle conseillère et souhaite faire votre connaissance pour parler de vos comptes et de votre épargne. Quelles sont vos disponibilités ?
  Nous accusons réception de votre demande d'allocation, qui est en cours d'instruction.
  Nous ne pouvons pas donner une suite favorable à votre demande de prêt.
  La maîtresse aimerait vous rencontrer à l'école au sujet de votre fille.
  Votre rendez-vous coiffure de samedi à onze heures est confirmé.
  Le vétérinaire peut recevoir votre chat demain à seize heures pour son vaccin.
  Votre réservation pour quatre personnes vendredi est confirmée.
  Votre colis n'a pas pu être livré. Choisissez une nouvelle date de livraison.
  Merci pour votre commande. Votre facture est en pièce jointe.
  Notre service client a bien reçu votre réclamation et vous répondra dans les meilleurs délais.
  Votre candidature à la bourse n'a pas été retenue par la fondation.
  Votre candidature en master est complète, la scolarité vous écrira en juin.
  Vous êtes convoqué en préfecture le 3 mai à 9 h pour votre titre de séjour.
  Votre conseiller vous recevra lundi à dix heures pour un entretien de suivi de votre recherche d'emploi.
  Alors, cet entretien ? Viens déjeuner dimanche et raconte-nous. Bisous, Maman
  Mince, ils t'ont dit non ? Tant pis pour eux. On boit un verre jeudi ?
  J'ai relu ta lettre de motivation et mis quelques commentaires. Envoie-la ! On court toujours demain ?
  J'ai découvert votre profil et je recrute pour un client. Seriez-vous à l'écoute d'une opportunité ?
  Candidature refusée ? Cinq conseils pour réussir votre prochain entretien, dans notre lettre d'information.
  Vous n'avez pas terminé votre candidature. Votre brouillon est enregistré.
  Votre profil a été consulté neuf fois. Découvrez par quels recruteurs.
  Une offre de vos favoris a expiré. Voici des offres similaires.
  Bienvenue ! Confirmez votre adresse pour activer votre espace candidat.
  Que pensez-vous de notre processus de recrutement ? Répondez à notre enquête.
  Je suis absente jusqu'à lundi, sans accès à ma messagerie.
  Votre inscription au forum de l'emploi est enregistrée. Présentez votre billet à l'entrée.
  On peut décaler la réunion projet à quinze heures ? Je voudrais revoir le budget avec toi.
  L'association vous convie à son assemblée générale, et l'entraînement de mercredi est annulé.
  Nouvelle offre pour vous : comptable H/F. Vos missions, votre profil, nous offrons. Postulez, nous avons hâte de vous rencontrer.
  I found your CV in a database and have an urgent contract with one of our clients. If you are interested in the position, send me your updated resume and your rate. Thank you for your time.
  Ich habe Ihr Profil gefunden und suche dringend für einen Kunden. Bei Interesse an der Position senden Sie mir bitte Ihren aktuellen Lebenslauf.
  J'ai trouvé votre CV en ligne et j'ai un poste urgent chez l'un de mes clients. Si cela vous intéresse, envoyez-moi votre CV à jour.
  We have received your benefits enrolment. The change to your health plan will be reviewed by HR and takes effect next month.
  Your request to change your pension contribution was submitted and is awaiting approval. Your payslip is in the employee portal.
  Ihr Urlaubsantrag ist bei der Personalabteilung eingegangen. Ihre Lohnabrechnung liegt im Mitarbeiterportal.
  Votre demande de congés a été transmise aux RH. Votre bulletin de paie est disponible.
  I host a podcast about careers and would love to have you on as a guest. Could we schedule a recording of the interview next week?
  Ich bin Journalistin und würde Sie gern für einen Artikel interviewen. Hätten Sie nächste Woche Zeit?
  Je prépare un reportage et j'aimerais vous interviewer pour notre émission. Seriez-vous disponible la semaine prochaine ?
  Wir erwarten Sie am Montag um 15 Uhr beim Augenarzt, Orthopäden oder Hausarzt. Bitte seien Sie pünktlich.
  Rappel de rendez-vous : vous êtes attendu demain à 14 h chez votre dentiste. Merci de prévenir en cas d'empêchement.
  Here is a job that could be right for you. You'd be a great candidate, and your background is a strong match. Apply early to improve your chances of being shortlisted.
  Dieser Job könnte zu Ihnen passen. Sie haben gute Chancen, bewerben Sie sich jetzt als einer der Ersten.
  Cette offre pourrait vous correspondre. Votre profil a toutes ses chances, soyez parmi les premiers à postuler.
  Tu alerta de empleo: hay nuevos empleos para ti en Madrid. Ver todos los anuncios.
  Novas vagas para você em Lisboa. Veja as vagas do seu alerta.
  Nuove offerte di lavoro per te a Milano. Guarda tutti gli annunci.
  Welcome, you have successfully registered. Upload your CV, complete your profile and let us find your next job. We wish you the best of luck in your search.
  Willkommen, Ihre Registrierung war erfolgreich. Laden Sie Ihren Lebenslauf hoch, und wir finden passende Stellen für Sie.
  Bienvenue, votre compte est créé. Déposez votre CV et laissez les recruteurs venir à vous.
  We would like to invite you to an appointment at the clinic on Thursday at 2pm.
  You are invited to a screening test. Please attend on Monday at 10am.
  I'd like to meet you before we sign the lease. Could you come and see the place at six?
  The apartment is still available. Would you like to come and see it on Sunday?
  Wir erwarten Sie am Donnerstag um 11 Uhr zu Ihrem Termin beim Facharzt.
  Nous vous attendons lundi à 11 h chez le cardiologue.
# Text of no kind. Strung together, it teaches that length and everyday words make no reply.
filler: |
  The company reported that its earnings had fallen for the third quarter in a row, and that it would not be able to meet the targets it set at the start of the year.
  We have been thinking a lot about what this means for the industry, and we are not sure that anyone has the answer at this time.
  If you have been following the news, you will know that the market has moved on, but there is more to the story than the numbers suggest.
  Thank you for being with us this year. We could not have done it without you, and we hope that you will enjoy what comes next.
  Our team has been working on a number of new features, which will be available to all of you in the next few weeks.
  You will work with a small team on products that are used by millions, and take responsibility for them from the first idea to the release.
  You have several years of experience in a similar role, strong communication skills and a degree in a relevant field.
  We offer a competitive salary, flexible hours, thirty days of holiday and a budget for your own development.
  We are a fast-growing company with offices in three countries, and we are looking for people who want to make a difference.
  Our hiring process has a first call, a task and an interview with the team. We look forward to your application, even if you don't meet every requirement.
  The weather was better than we had expected, so we decided to take the long way round and did not get back until after dark.
  Please find attached the notes from last week. Let me know if I have missed anything, and I will send a new version on Friday.
  We are writing to let you know that we have updated our terms. There is nothing that you need to do, and you can read them on our website.
  Unfortunately the road will be closed for two weeks, and we are sorry for any trouble that this may cause.
  It was a difficult decision, but after much discussion the board has chosen to sell the building and move to a smaller one.
  Researchers found that people who slept more did better on the test, although the effect was small and other studies have not confirmed it.
  Das Unternehmen teilte mit, dass der Umsatz im dritten Quartal gesunken ist und die Ziele für dieses Jahr nicht mehr zu erreichen sind.
  Wir haben lange darüber nachgedacht, was das für die Branche bedeutet, und sind uns nicht sicher, ob es darauf schon eine Antwort gibt.
  Vielen Dank, dass Sie uns auch in diesem Jahr begleitet haben. Wir wünschen Ihnen und Ihrer Familie alles Gute.
  Unser Team hat in den letzten Monaten an neuen Funktionen gearbeitet, die Ihnen in Kürze zur Verfügung stehen.
  Sie übernehmen die Verantwortung für unsere Projekte und arbeiten eng mit den Kolleginnen und Kollegen aus anderen Bereichen zusammen.
  Sie haben eine abgeschlossene Ausbildung, mehrere Jahre Berufserfahrung und sehr gute Deutschkenntnisse.
  Wir bieten eine unbefristete Stelle in Vollzeit, flexible Arbeitszeiten, dreissig Tage Urlaub und ein attraktives Gehalt.
  Haben wir Ihr Interesse geweckt? Dann freuen wir uns auf Ihre Bewerbung mit Gehaltsvorstellung und Eintrittstermin.
  Das Wetter war besser als gedacht, also sind wir noch um den See gelaufen und erst am Abend zurückgekommen.
  Anbei das Protokoll von letzter Woche. Sag mir bitte, ob etwas fehlt, dann schicke ich am Freitag eine neue Fassung.
  Wir möchten Sie darüber informieren, dass wir unsere Bedingungen geändert haben. Sie müssen nichts weiter tun.
  Die Strasse bleibt leider für zwei Wochen gesperrt, und wir bitten Sie um Verständnis.
  Die Entscheidung ist dem Rat nicht leichtgefallen, aber das Gebäude wird verkauft, weil sich keine andere Lösung gefunden hat.
  L'entreprise a annoncé que ses résultats avaient reculé au troisième trimestre et qu'elle ne pourrait pas atteindre ses objectifs.
  Nous avons beaucoup réfléchi à ce que cela signifie pour le secteur, et nous ne sommes pas certains d'avoir la réponse.
  Nous vous remercions de nous avoir suivis cette année et vous souhaitons de très belles fêtes.
  Notre équipe a travaillé sur de nouvelles fonctions, qui seront à votre disposition dans les prochaines semaines.
  Au sein d'une équipe de dix personnes, vous prenez en charge les projets de leur conception à leur mise en œuvre.
  De formation supérieure, vous justifiez d'une expérience de trois ans sur un poste similaire et vous avez le sens du service.
  Nous offrons un CDI à temps plein, une rémunération selon profil et deux jours de télétravail par semaine.
  Ce poste vous intéresse ? Envoyez votre candidature avec CV et lettre de motivation.
  Il faisait plus beau que prévu, alors nous avons fait le tour du lac et ne sommes rentrés qu'à la nuit.
  Tu trouveras ci-joint le compte rendu de la semaine dernière. Dis-moi s'il manque quelque chose.
  Nous vous informons que nos conditions ont été modifiées. Vous n'avez rien à faire.
  La route sera malheureusement fermée pendant deux semaines, et nous vous prions de nous en excuser.
  Le choix a été difficile, mais le conseil a décidé de vendre le bâtiment, faute d'une autre solution.
# What stands around mails of every kind, with a bar in the place of their text.
frames: |
  Hi Robin, | Best, Kim
  Dear Ms Lowe, | Kind regards
  Hello, | Thanks
  Sehr geehrte Frau Roth, | Mit freundlichen Grüßen
  Guten Tag Herr Maas | Freundliche Grüsse
  Hallo Jan, | Viele Grüße
  Bonjour, | Cordialement
  Madame, Monsieur, | Bien à vous
