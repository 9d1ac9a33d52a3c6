ready: {en: The letter, de: Der Brief, fr: La lettre}
draft: {en: The draft, de: Der Entwurf, fr: Le brouillon}
sent: {en: The letter as sent, de: Der gesendete Brief, fr: La lettre envoyée}
about:
  en: A dot marks a sentence with a source. Tap it to see the lines behind it.
  de: Ein Punkt markiert Sätze mit Beleg. Tippen Sie darauf, um ihn zu sehen.
  fr: Un point marque les phrases qui ont une source. Touchez-le pour la voir.
about_sent:
  en: Frozen when you marked it as applied. Tap a sentence to see the lines behind it.
  de: Festgehalten, als Sie sich beworben haben. Tippen Sie auf einen Satz, um seine Belege zu sehen.
  fr: Figée lors de votre candidature. Touchez une phrase pour voir ses sources.
about_editing:
  en: Leave an empty line between paragraphs. Saving checks the text against your CV again.
  de: Lassen Sie zwischen Absätzen eine Leerzeile. Beim Speichern wird der Text erneut mit dem Lebenslauf verglichen.
  fr: "Laissez une ligne vide entre les paragraphes. À l’enregistrement, le texte est de nouveau comparé à votre CV."

source_C: {en: CV, de: Lebenslauf, fr: CV}
source_F: {en: You confirmed, de: Von Ihnen bestätigt, fr: Confirmé par vous}
source_A: {en: Ad, de: Inserat, fr: Annonce}
source_R: {en: Research, de: Recherche, fr: Recherche}
source_W: {en: Web, de: Web, fr: Web}
no_source: {en: This sentence cites no source., de: Dieser Satz nennt keinen Beleg., fr: Cette phrase ne cite aucune source.}
finding_fact: {en: Not supported, de: Nicht belegt, fr: Non étayé}
finding_doubt: {en: 'Is this true?', de: 'Stimmt das?', fr: 'Est-ce exact ?'}
finding_form: {en: Form, de: Form, fr: Forme}
finding_style: {en: Note, de: Hinweis, fr: Remarque}

edit: {en: Edit, de: Bearbeiten, fr: Modifier}
save: {en: Save and check, de: Speichern und prüfen, fr: Enregistrer et contrôler}
copy: {en: Copy for a form, de: Text kopieren, fr: Copier le texte}
copied: {en: Copied, de: Kopiert, fr: Copié}
characters: {en: "Plain text, {n} characters", de: "Reiner Text, {n} Zeichen", fr: "Texte brut, {n} caractères"}

questions: {en: Open questions, de: Offene Fragen, fr: Questions ouvertes}
"true": {en: "Yes, that is true", de: "Ja, das stimmt", fr: "Oui, c’est exact"}
"false": {en: "No, take it out", de: "Nein, streichen", fr: "Non, à retirer"}
correct: {en: Correct it, de: Berichtigen, fr: Corriger}
correction: {en: What is true instead?, de: Was stimmt stattdessen?, fr: "Qu’est-ce qui est exact ?"}

recipient: {en: Address, de: Anschrift, fr: Adresse}
date: {en: Date (empty for today), de: Datum (leer für heute), fr: Date (vide pour aujourd’hui)}
subject: {en: Subject, de: Betreff, fr: Objet}
outdated:
  en: The letter has changed meanwhile
  de: Der Brief wurde inzwischen geändert
  fr: La lettre a changé entre-temps
outdated_text:
  en: "Your text is not saved yet. The letter was changed in another tab, in letter.md or by the writer. If you save, yours takes its place, and the other is kept as a version."
  de: "Ihr Text ist noch nicht gespeichert. Der Brief wurde in einem anderen Tab, in letter.md oder vom Modell geändert. Wenn Sie speichern, ersetzt Ihr Text ihn, und der andere bleibt als Fassung erhalten."
  fr: "Votre texte n’est pas encore enregistré. La lettre a été modifiée dans un autre onglet, dans letter.md ou par le modèle. Si vous enregistrez, votre texte la remplace et l’autre reste comme version."
your_text: {en: Your text, de: Ihr Text, fr: Votre texte}
would_change: {en: What saving would change, de: Was das Speichern ändern würde, fr: Ce que l’enregistrement changerait}
save_anyway: {en: Save mine anyway, de: Trotzdem speichern, fr: Enregistrer quand même}

unread:
  en: "The skeptic has not read {n} changed sentences. They were only compared with your CV by rule, which misses subtle overstatements."
  de: "Der Skeptiker hat {n} geänderte Sätze nicht gelesen. Sie wurden nur nach Regeln mit dem Lebenslauf verglichen, was feine Übertreibungen übersieht."
  fr: "Le sceptique n’a pas lu {n} phrases modifiées. Elles n’ont été comparées à votre CV que par des règles, qui laissent passer les exagérations subtiles."
unread_one:
  en: "The skeptic has not read one changed sentence. It was only compared with your CV by rule, which misses subtle overstatements."
  de: "Der Skeptiker hat einen geänderten Satz nicht gelesen. Er wurde nur nach Regeln mit dem Lebenslauf verglichen, was feine Übertreibungen übersieht."
  fr: "Le sceptique n’a pas lu une phrase modifiée. Elle n’a été comparée à votre CV que par des règles, qui laissent passer les exagérations subtiles."
not_read:
  en: The skeptic has not read this sentence.
  de: Diesen Satz hat der Skeptiker nicht gelesen.
  fr: Le sceptique n’a pas lu cette phrase.
ask_skeptic: {en: Ask the skeptic, de: Skeptiker fragen, fr: Demander au sceptique}
waits_rewrite:
  en: A new version waits for the next run with a model.
  de: Eine neue Fassung wartet auf den nächsten Lauf mit einem Modell.
  fr: Une nouvelle version attend le prochain passage avec un modèle.
waits_correct:
  en: Your answer waits to be worked in by the next run with a model. You can also edit the letter.
  de: Der nächste Lauf mit einem Modell arbeitet Ihre Antwort ein. Sie können den Brief auch selbst bearbeiten.
  fr: Le prochain passage avec un modèle intégrera votre réponse. Vous pouvez aussi modifier la lettre.
waits_review:
  en: The skeptic reads the letter in the next run with a model.
  de: Der Skeptiker liest den Brief im nächsten Lauf mit einem Modell.
  fr: Le sceptique lira la lettre au prochain passage avec un modèle.
try_again: {en: Try again, de: Erneut versuchen, fr: Réessayer}
do_now: {en: Do it now, de: Jetzt ausführen, fr: Le faire maintenant}
never_mind: {en: Never mind, de: Verwerfen, fr: Abandonner}
last_answer:
  en: "Your last answer, about “{quote}”: {reply}"
  de: "Ihre letzte Antwort, zu «{quote}»: {reply}"
  fr: "Votre dernière réponse, sur « {quote} » : {reply}"
reply_yes: {en: "yes", de: ja, fr: oui}
reply_no: {en: "no", de: nein, fr: non}
reply_skip: {en: skipped, de: übersprungen, fr: ignorée}
take_back: {en: Take the answer back, de: Antwort zurücknehmen, fr: Annuler la réponse}

rewrite: {en: Write it again, de: Neu schreiben, fr: Réécrire}
about_rewrite:
  en: The new version goes through all checks and the skeptic. The present one is kept.
  de: Die neue Fassung durchläuft alle Prüfungen und den Skeptiker. Die jetzige bleibt erhalten.
  fr: La nouvelle version passe tous les contrôles et le sceptique. La version actuelle est conservée.
shorter: {en: Shorter, de: Kürzer, fr: Plus court}
warmer: {en: Warmer, de: Herzlicher, fr: Plus chaleureux}
plainer: {en: Plainer words, de: Einfachere Worte, fr: Des mots plus simples}
closer: {en: Closer to the ad, de: Näher am Inserat, fr: Plus proche de l’annonce}
use_answers: {en: Use my new facts, de: Meine neuen Fakten nutzen, fr: Utiliser mes nouveaux faits}
instruction: {en: Or say what should change, de: "Oder sagen Sie, was anders sein soll", fr: Ou dites ce qui doit changer}
instruction_example: {en: lead with the migration, de: mit der Migration beginnen, fr: commencer par la migration}
versions: {en: Versions, de: Fassungen, fr: Versions}
n_versions: {en: "{n} versions", de: "{n} Fassungen", fr: "{n} versions"}
version: {en: "Version {number}", de: "Fassung {number}", fr: "Version {number}"}
present: {en: Present, de: Aktuell, fr: Actuelle}
words: {en: "{n} words", de: "{n} Wörter", fr: "{n} mots"}
restore: {en: Restore, de: Wiederherstellen, fr: Rétablir}
compare: {en: Compare, de: Vergleichen, fr: Comparer}
read: {en: Read, de: Lesen, fr: Lire}
from_to: {en: "From version {old} to {new}", de: "Von Fassung {old} zu {new}", fr: "De la version {old} à la {new}"}

needs: {en: What would make it stronger, de: Was den Brief stärker machen würde, fr: Ce qui la renforcerait}
about_needs:
  en: "These hold up nothing. Your answers are kept in facts.md, for this letter’s next version and for all later letters."
  de: Diese Fragen halten nichts auf. Ihre Antworten kommen in facts.md und dienen der nächsten Fassung und allen späteren Briefen.
  fr: "Ces questions ne bloquent rien. Vos réponses sont conservées dans facts.md, pour la prochaine version et les lettres à venir."
tell_gap: {en: "Yes: where and how?", de: "Ja: wo und wie?", fr: "Oui : où et comment ?"}
tell_story: {en: Your example, de: Ihr Beispiel, fr: Votre exemple}
have_not: {en: "No, I have not", de: "Nein, das fehlt mir", fr: "Non, ce n’est pas mon cas"}
skip: {en: Do not ask again, de: Nicht mehr fragen, fr: Ne plus demander}

checklist: {en: What the ad asks for, de: Was das Inserat verlangt, fr: Ce que demande l’annonce}
checklist_done: {en: Done, de: Erledigt, fr: Fait}
checklist_open: {en: Open, de: Offen, fr: À faire}
checklist_yours: {en: For you, de: Für Sie, fr: À vérifier}
