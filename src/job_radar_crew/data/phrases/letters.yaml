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
ready_unread:
  en: Your letter is ready to send. The skeptic has not read the latest changes.
  de: Ihr Brief ist versandbereit. Die letzten Änderungen hat der Skeptiker nicht gelesen.
  fr: Votre lettre peut être envoyée. Le sceptique n’a pas lu les dernières modifications.
ready_with_doubt:
  en: "Your letter can be sent, but a question is open. Is this true? “{quote}”"
  de: "Ihr Brief kann versandt werden, doch eine Frage ist offen. Stimmt das? «{quote}»"
  fr: "Votre lettre peut être envoyée, mais une question reste ouverte. Est-ce exact ? « {quote} »"
corrected:
  en: "You said that this is false, and corrected it: “{correction}”"
  de: "Sie haben diesen Satz als falsch bezeichnet und berichtigt: «{correction}»"
  fr: "Vous avez indiqué que cette phrase est fausse et l’avez corrigée : « {correction} »"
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

# In place of a finding that speaks of line labels or of "the applicant".
says_more: {en: This says more than its source., de: Das geht über den Beleg hinaus., fr: Ceci va au-delà de sa source.}
unsupported:
  en: Neither your CV nor your facts show this.
  de: Das steht weder in Ihrem Lebenslauf noch in Ihren Fakten.
  fr: Ni votre CV ni vos faits confirmés ne le montrent.
reword: {en: The wording could be better., de: Das liesse sich besser formulieren., fr: La formulation pourrait être meilleure.}
line_C: {en: "Your CV says: “{line}”", de: "Im Lebenslauf steht: «{line}»", fr: "Votre CV indique : « {line} »"}
line_F: {en: "You confirmed: “{line}”", de: "Sie haben bestätigt: «{line}»", fr: "Vous avez confirmé : « {line} »"}
line_A: {en: "The ad says: “{line}”", de: "Im Inserat steht: «{line}»", fr: "L’annonce indique : « {line} »"}
line_R: {en: "The employer says: “{line}”", de: "Der Arbeitgeber schreibt: «{line}»", fr: "L’employeur indique : « {line} »"}

# Questions about the ad's needs, and how an answer is kept in facts.md.
gap_question: {en: Have you got this?, de: Bringen Sie das mit?, fr: Est-ce votre cas ?}
gap_reason:
  en: The ad asks for it, and your CV does not say. No letter speaks of it until you answer.
  de: Das Inserat verlangt es, und Ihr Lebenslauf sagt nichts dazu. Bis Sie antworten, äussert sich kein Brief dazu.
  fr: L’annonce le demande et votre CV n’en dit rien. Aucune lettre n’en parle avant votre réponse.
story_question:
  en: Can you give an example? Say in a sentence or two what you did, and what came of it.
  de: Haben Sie ein Beispiel? Sagen Sie in ein, zwei Sätzen, was Sie getan haben und was daraus wurde.
  fr: Avez-vous un exemple ? Dites en une ou deux phrases ce que vous avez fait et ce qui en a résulté.
story_reason:
  en: "The ad asks for it, and your CV says only: “{line}”"
  de: "Das Inserat verlangt es, und im Lebenslauf steht nur: «{line}»"
  fr: "L’annonce le demande et votre CV indique seulement : « {line} »"
need_met:
  en: "I have what an ad asked for: {need}"
  de: "Ich bringe mit, was ein Inserat verlangte: {need}"
  fr: "Je remplis cette exigence d’une annonce : {need}"
need_unmet:
  en: "I do not have what an ad asked for: {need}"
  de: "Ich bringe nicht mit, was ein Inserat verlangte: {need}"
  fr: "Je ne remplis pas cette exigence d’une annonce : {need}"

version_written: {en: First version, de: Erste Fassung, fr: Première version}
version_edited: {en: Edited by you, de: Von Ihnen bearbeitet, fr: Modifiée par vous}
version_rewritten: {en: Written again, de: Neu geschrieben, fr: Réécrite}
version_instructed: {en: "Written again: “{note}”", de: "Neu geschrieben: «{note}»", fr: "Réécrite : « {note} »"}
version_answered: {en: After your answer, de: Nach Ihrer Antwort, fr: Après votre réponse}
version_banned: {en: Without a sentence that you ruled out, de: Ohne einen ausgeschlossenen Satz, fr: Sans une phrase exclue}
version_restored: {en: "Version {note} restored", de: "Fassung {note} wiederhergestellt", fr: "Version {note} rétablie"}
version_undone: {en: Your answer taken back, de: Antwort zurückgenommen, fr: Réponse annulée}

failed_rewrite:
  en: "The letter could not be written again, and stays as it was. {why}"
  de: "Der Brief konnte nicht neu geschrieben werden und bleibt, wie er war. {why}"
  fr: "La lettre n’a pas pu être réécrite et reste telle quelle. {why}"
failed_correct:
  en: "The writer could not work in your answer, so the draft stays as it was. Try again, or edit it yourself. {why}"
  de: "Ihre Antwort konnte nicht eingearbeitet werden; der Entwurf bleibt. Versuchen Sie es erneut oder bearbeiten Sie ihn. {why}"
  fr: "Votre réponse n’a pas pu être intégrée ; le brouillon reste tel quel. Réessayez ou modifiez-le vous-même. {why}"
failed_review:
  en: "The skeptic could not read the letter. {why}"
  de: "Der Skeptiker konnte den Brief nicht lesen. {why}"
  fr: "Le sceptique n’a pas pu lire la lettre. {why}"
failed_checks:
  en: The model's answers did not pass the checks.
  de: Die Antworten des Modells haben die Prüfungen nicht bestanden.
  fr: Les réponses du modèle n’ont pas passé les contrôles.
changed_meanwhile:
  en: The letter was changed or sent in the meantime.
  de: Der Brief wurde inzwischen geändert oder versandt.
  fr: La lettre a été modifiée ou envoyée entre-temps.
