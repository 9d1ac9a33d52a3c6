ready:
  en: The letter passed the checks and is ready to send.
  de: Der Brief hat die Prüfungen bestanden und ist versandbereit.
  fr: La lettre a passé les contrôles et peut être envoyée.
ready_edited:
  en: Your edited letter passed the checks and is ready to send.
  de: Ihr bearbeiteter Brief hat die Prüfungen bestanden und ist versandbereit.
  fr: Votre lettre modifiée a passé les contrôles et peut être envoyée.
needs_answer:
  en: "The draft needs your answer. Is this true? “{quote}”"
  de: "Der Entwurf braucht Ihre Antwort. Stimmt das? «{quote}»"
  fr: "Le brouillon attend votre réponse. Est-ce exact ? « {quote} »"
needs_edit:
  en: "The draft needs an edit: {reason}"
  de: "Der Entwurf muss bearbeitet werden: {reason}"
  fr: "Le brouillon doit être modifié : {reason}"
more:
  en: "({count} more open)"
  de: "(weitere offen: {count})"
  fr: "(autres points ouverts : {count})"
back_to_writer:
  en: You answered. The next run rewrites the sentences concerned.
  de: Sie haben geantwortet. Der nächste Lauf schreibt die betroffenen Sätze neu.
  fr: Vous avez répondu. Le prochain passage réécrira les phrases concernées.
is_it_true:
  en: Is this sentence true?
  de: Stimmt dieser Satz?
  fr: Cette phrase est-elle exacte ?

draft:
  en: DRAFT, DO NOT SEND. This letter has open findings.
  de: ENTWURF, NICHT VERSENDEN. Dieser Brief hat offene Befunde.
  fr: BROUILLON, NE PAS ENVOYER. Des points restent à vérifier dans cette lettre.
recorded:
  en: "Sample: the model's answers for this letter were recorded."
  de: "Beispiel: Die Antworten des Modells für diesen Brief sind aufgezeichnet."
  fr: "Exemple : les réponses du modèle pour cette lettre sont enregistrées."

cliche:
  en: "“{words}” is a cliché. Say something concrete instead."
  de: "«{words}» ist eine Floskel. Etwas Konkretes wirkt stärker."
  fr: "« {words} » est un cliché. Préférez quelque chose de concret."
repeated:
  en: A recent letter has almost the same sentence.
  de: Fast derselbe Satz steht in einem der letzten Briefe.
  fr: Une lettre récente contient presque la même phrase.
double_s:
  en: Swiss German is written with ss, not ß.
  de: In der Schweiz schreibt man ss statt ß.
  fr: En Suisse, l’allemand s’écrit avec ss et non ß.
pay_missing:
  en: The ad asks for your salary expectation, and the letter names none.
  de: Das Inserat fragt nach Ihrer Gehaltsvorstellung; der Brief nennt keine.
  fr: L’annonce demande vos prétentions salariales ; la lettre ne les indique pas.
start_missing:
  en: The ad asks when you can start, and the letter does not say.
  de: Das Inserat fragt nach Ihrem Eintrittstermin; der Brief nennt keinen.
  fr: L’annonce demande votre disponibilité ; la lettre ne l’indique pas.
taken_out:
  en: A sentence that you ruled out in facts.md was taken out of this letter.
  de: Ein Satz, den Sie in facts.md ausgeschlossen haben, wurde aus diesem Brief gestrichen.
  fr: Une phrase que vous avez exclue dans facts.md a été retirée de cette lettre.
follows_gap:
  en: The sentence before this one was removed. Check that it still reads well.
  de: Der Satz davor wurde entfernt. Bitte prüfen Sie, ob der Anschluss noch stimmt.
  fr: La phrase précédente a été retirée. Vérifiez l’enchaînement.

unreadable:
  en: "{path} could not be read, so your edit is not checked yet. {cause}"
  de: "{path} ist nicht lesbar, Ihre Änderung ist deshalb noch ungeprüft. {cause}"
  fr: "{path} est illisible ; votre modification n’est donc pas encore vérifiée. {cause}"
not_rendered:
  en: "The documents for {title} could not be made. {cause}"
  de: "Die Dokumente für {title} konnten nicht erstellt werden. {cause}"
  fr: "Les documents pour {title} n’ont pas pu être créés. {cause}"
