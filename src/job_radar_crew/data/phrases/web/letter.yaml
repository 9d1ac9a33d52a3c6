ready: {en: The letter, de: Der Brief}
draft: {en: The draft, de: Der Entwurf}
sent: {en: The letter as sent, de: Der gesendete Brief}
about:
  en: A dot marks a sentence with a source. Tap it to see the lines behind it.
  de: Ein Punkt markiert Sätze mit Beleg. Tippen Sie darauf, um ihn zu sehen.
about_sent:
  en: Frozen when you marked it as applied. Tap a sentence to see the lines behind it.
  de: Festgehalten, als Sie sich beworben haben. Tippen Sie auf einen Satz, um seine Belege zu sehen.
about_editing:
  en: Leave an empty line between paragraphs. Saving checks the text against your CV again.
  de: Lassen Sie zwischen Absätzen eine Leerzeile. Beim Speichern wird der Text erneut mit dem Lebenslauf verglichen.

source_C: {en: CV, de: Lebenslauf}
source_F: {en: You confirmed, de: Von Ihnen bestätigt}
source_A: {en: Ad, de: Inserat}
source_R: {en: Research, de: Recherche}
source_W: {en: Web, de: Web}
no_source: {en: This sentence cites no source., de: Dieser Satz nennt keinen Beleg.}
finding_fact: {en: Not supported, de: Nicht belegt}
finding_form: {en: Form, de: Form}
finding_style: {en: Style, de: Stil}

edit: {en: Edit, de: Bearbeiten}
save: {en: Save and check, de: Speichern und prüfen}
copy: {en: Copy for a form, de: Text kopieren}
copied: {en: Copied, de: Kopiert}
characters: {en: "Plain text, {n} characters", de: "Reiner Text, {n} Zeichen"}

questions: {en: Open questions, de: Offene Fragen}
"true": {en: "Yes, that is true", de: "Ja, das stimmt"}
"false": {en: "No, take it out", de: "Nein, streichen"}
correct: {en: Correct it, de: Berichtigen}
correction: {en: What is true instead?, de: Was stimmt stattdessen?}
