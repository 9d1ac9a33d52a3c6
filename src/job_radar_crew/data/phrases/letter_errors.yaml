# Why something cannot be done to a letter.
long_answer:
  en: "An answer is a sentence or two of at most {most} characters. Shorten it."
  de: "Eine Antwort hat höchstens {most} Zeichen. Bitte kürzen Sie sie."
  fr: "Une réponse compte au plus {most} caractères. Raccourcissez-la."
no_question:
  en: "Job {key} has no open question {number}. `job-radar answer --list` shows those there are."
  de: "Bei der Stelle {key} ist Frage {number} nicht offen. `job-radar answer --list` zeigt die offenen."
  fr: "La question {number} de l’offre {key} n’est pas ouverte. `job-radar answer --list` montre celles qui le sont."
nothing_to_undo:
  en: "There is nothing to take back: it was undone already, or a later answer rests on it."
  de: "Es gibt nichts zurückzunehmen: Das ist schon geschehen, oder eine spätere Antwort baut darauf auf."
  fr: "Il n’y a rien à annuler : c’est déjà fait, ou une réponse ultérieure en dépend."
frozen:
  en: "This letter was sent and is frozen. To change it, take back “applied” first."
  de: "Dieser Brief wurde versandt und ist festgehalten. Um ihn zu ändern, nehmen Sie zuerst «beworben» zurück."
  fr: "Cette lettre a été envoyée et est figée. Pour la modifier, annulez d’abord la candidature."
no_letter:
  en: "Job {key} has no letter yet. `job-radar write {key}` writes one."
  de: "Die Stelle {key} hat noch keinen Brief. `job-radar write {key}` schreibt einen."
  fr: "L’offre {key} n’a pas encore de lettre. `job-radar write {key}` en écrit une."
long_field:
  en: "Address, date and subject each hold at most {most} characters. Shorten them."
  de: "Anschrift, Datum und Betreff fassen je höchstens {most} Zeichen. Bitte kürzen Sie sie."
  fr: "L’adresse, la date et l’objet comptent chacun au plus {most} caractères. Raccourcissez-les."
long_instruction:
  en: "An instruction has at most {most} characters. Shorten it."
  de: "Eine Anweisung hat höchstens {most} Zeichen. Bitte kürzen Sie sie."
  fr: "Une consigne compte au plus {most} caractères. Raccourcissez-la."
no_request:
  en: "Nothing that you asked for this letter is still open."
  de: "Für diesen Brief ist kein Auftrag mehr offen."
  fr: "Aucune demande n’est en attente pour cette lettre."
long_text:
  en: "This text has more than {most:,} characters, too many for a letter. Shorten it."
  de: "Dieser Text hat über {most} Zeichen, zu viele für einen Brief. Bitte kürzen Sie ihn."
  fr: "Ce texte dépasse {most} caractères, c’est trop pour une lettre. Raccourcissez-le."
empty:
  en: "There is no letter in this text. Write at least one sentence below the salutation."
  de: "Dieser Text enthält keinen Brief. Schreiben Sie mindestens einen Satz unter die Anrede."
  fr: "Ce texte ne contient pas de lettre. Écrivez au moins une phrase sous la formule d’appel."
no_version:
  en: "There is no version {number}. This letter has {count}."
  de: "Es gibt keine Fassung {number}. Dieser Brief hat {count}."
  fr: "Il n’y a pas de version {number}. Cette lettre en a {count}."
no_picture:
  en: "{path} is no PNG or JPEG picture that can be read. Replace or remove it."
  de: "{path} ist kein lesbares PNG- oder JPEG-Bild. Ersetzen oder entfernen Sie die Datei."
  fr: "{path} n’est pas une image PNG ou JPEG lisible. Remplacez ou supprimez ce fichier."
