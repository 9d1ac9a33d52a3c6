title.letter: {en: 1 new letter, de: 1 neuer Brief, fr: 1 nouvelle lettre}
title.letters: {en: "{count} new letters", de: "{count} neue Briefe", fr: "{count} nouvelles lettres"}
title.invitation: {en: an invitation, de: eine Einladung, fr: une invitation}
title.reply: {en: a reply to confirm, de: eine Antwort zum Bestätigen, fr: une réponse à confirmer}
title.failed: {en: something failed, de: etwas ist fehlgeschlagen, fr: quelque chose a échoué}
title.questions: {en: a draft needs you, de: ein Entwurf braucht Sie, fr: un brouillon vous attend}
title.worth_a_look: {en: "{count} worth a look", de: "{count} einen Blick wert", fr: "{count} à regarder"}
title.none_fits: {en: none fits today, de: heute passt keine Stelle, fr: aucun poste ne convient aujourd'hui}
title.no_letter: {en: no new letter, de: kein neuer Brief, fr: pas de nouvelle lettre}
title.no_model: {en: jobs wait for a model, de: Stellen warten auf ein Modell, fr: des postes attendent un modèle}
title.nothing_new: {en: nothing new, de: nichts Neues, fr: rien de nouveau}

draft:
  en: "Open questions ({count}): {job}"
  de: "Offene Fragen ({count}): {job}"
  fr: "Questions ouvertes ({count}) : {job}"
worth_a_look:
  en: "Worth a look (the ad opens only in your browser):"
  de: "Einen Blick wert (das Inserat öffnet nur in Ihrem Browser):"
  fr: "À regarder (l'annonce ne s'ouvre que dans votre navigateur) :"
more: {en: "… and {count} more", de: "… und {count} weitere", fr: "… et {count} de plus"}
missed:
  en: The message of {day} did not get through; this one includes it.
  de: Die Nachricht vom {day} kam nicht an; diese hier enthält sie.
  fr: Le message du {day} n'est pas arrivé ; celui-ci le reprend.

# Each follows a number: "3 × ad closed".
without_letter: {en: "No letter for:", de: "Ohne Brief:", fr: "Sans lettre :"}
because.filtered: {en: "plain misfit by title, company or place", de: "Titel, Firma oder Ort passt nicht", fr: "titre, entreprise ou lieu inadapté"}
because.criterion: {en: "fails your criterion: {name}", de: "Kriterium nicht erfüllt: {name}", fr: "critère non rempli : {name}"}
because.skipped: {en: "score below {min_score}", de: "weniger als {min_score} Punkte", fr: "moins de {min_score} points"}
because.hint: {en: "fits, but you applied there before", de: "passt, aber Sie haben sich dort schon beworben", fr: "convient, mais vous y avez déjà postulé"}
because.waitlist: {en: "fits, and waits for its letter", de: "passt und wartet auf den Brief", fr: "convient et attend sa lettre"}
because.expired: {en: ad closed, de: Inserat geschlossen, fr: annonce close}
because.needs_ad: {en: ad not loaded (you can paste it), de: Inserat nicht geladen (Sie können es einfügen), fr: annonce non chargée (vous pouvez la coller)}
because.error: {en: failed (the job's page says why), de: fehlgeschlagen (der Grund steht bei der Stelle), fr: échec (la page du poste en donne la raison)}
criterion.role: {en: role, de: Rolle, fr: rôle}
criterion.location: {en: location, de: Ort, fr: lieu}
criterion.workload: {en: workload, de: Pensum, fr: taux d'activité}
criterion.pay: {en: pay, de: Gehalt, fr: salaire}

waiting:
  en: "Jobs that wait for a later run: {count}"
  de: "Stellen, die auf einen späteren Lauf warten: {count}"
  fr: "Postes en attente d'un prochain passage : {count}"
no_model:
  en: "Jobs that wait for a model: {count}. Set MODEL in .env."
  de: "Stellen, die auf ein Modell warten: {count}. Setzen Sie MODEL in .env."
  fr: "Postes en attente d'un modèle : {count}. Définissez MODEL dans .env."

decimal_mark: {en: ".", de: ",", fr: ","}
cost: {en: "Cost: ${usd}.", de: "Kosten: {usd} USD.", fr: "Coût : {usd} USD."}
cost_unknown:
  en: "Cost: unknown ({tokens} tokens)."
  de: "Kosten: unbekannt ({tokens} Tokens)."
  fr: "Coût : inconnu ({tokens} jetons)."
no_cost: {en: "Cost: none.", de: "Kosten: keine.", fr: "Coût : aucun."}
recorded:
  en: The answers were recorded; no model ran.
  de: Die Antworten waren aufgezeichnet; es lief kein Modell.
  fr: Les réponses étaient enregistrées ; aucun modèle n'a tourné.
