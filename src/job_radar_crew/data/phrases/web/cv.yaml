# The tailored CV on a job's page. `job-radar cv` uses the same words.
title: {en: Your CV for this job, de: Ihr Lebenslauf für diese Stelle, fr: Votre CV pour ce poste}
sent: {en: The CV that you sent, de: Der verschickte Lebenslauf, fr: Le CV envoyé}
about:
  en: Your own lines from {file}, chosen and ordered for this ad. Nothing is reworded.
  de: Ihre eigenen Zeilen aus {file}, für dieses Inserat ausgewählt und geordnet. Nichts ist umformuliert.
  fr: "Vos propres lignes de {file}, choisies et ordonnées pour cette annonce. Rien n’est reformulé."
about_untailored:
  en: "Untailored: the lines of {file}, in your order."
  de: "Nicht angepasst: die Zeilen aus {file} in Ihrer Reihenfolge."
  fr: "Sans adaptation : les lignes de {file}, dans votre ordre."
about_sent:
  en: As it was when you applied. Later changes to {file} leave it alone.
  de: So wie bei Ihrer Bewerbung. Spätere Änderungen an {file} berühren ihn nicht.
  fr: "Tel qu’il était lors de votre candidature. Les modifications ultérieures de {file} n’y changent rien."
about_none:
  en: Your own lines, chosen and ordered for this ad. It needs no model and costs nothing.
  de: Ihre eigenen Zeilen, für dieses Inserat ausgewählt und geordnet. Das braucht kein Modell und kostet nichts.
  fr: "Vos propres lignes, choisies et ordonnées pour cette annonce. Sans modèle et sans frais."
make: {en: Make the CV, de: Lebenslauf erstellen, fr: Créer le CV}
as_pdf: {en: CV as PDF, de: Lebenslauf als PDF, fr: CV en PDF}
as_docx: {en: CV for Word, de: Lebenslauf für Word, fr: CV pour Word}
dossier: {en: Dossier, de: Dossier, fr: Dossier}
dossier_with:
  en: "The dossier is one PDF: letter, CV, {names}."
  de: "Das Dossier ist ein einziges PDF: Brief, Lebenslauf, {names}."
  fr: "Le dossier est un seul PDF : lettre, CV, {names}."
dossier_bare:
  en: The dossier is letter and CV in one PDF.
  de: Das Dossier ist Brief und Lebenslauf in einem PDF.
  fr: Le dossier réunit la lettre et le CV en un PDF.
attach: {en: Add attachments, de: Beilagen hinzufügen, fr: Ajouter des annexes}
untailor: {en: Take it untailored, de: Ohne Anpassung, fr: Sans adaptation}
tailor: {en: Tailor it, de: Anpassen, fr: Adapter}
missing: {en: Needs that the CV does not show, de: Was der Lebenslauf nicht belegt, fr: Ce que le CV ne montre pas}
moved_up: {en: Moved up, de: Nach oben gerückt, fr: Remonté}
left_out: {en: Left out, de: Weggelassen, fr: Omis}
facts: {en: Confirmed facts that you can add, de: Bestätigte Fakten zum Ergänzen, fr: Faits confirmés que vous pouvez ajouter}
all_lines: {en: All its lines, de: Alle Zeilen, fr: Toutes ses lignes}
pin: {en: Pin, de: Anheften, fr: Épingler}
unpin: {en: Unpin, de: Lösen, fr: Détacher}
keep: {en: Keep, de: Behalten, fr: Garder}
add: {en: Add, de: Ergänzen, fr: Ajouter}
drop: {en: Drop, de: Weglassen, fr: Omettre}
put_back: {en: Put back, de: Zurückholen, fr: Remettre}
pinned: {en: pinned, de: angeheftet, fr: épinglé}
dropped: {en: your choice, de: Ihre Wahl, fr: votre choix}
banned: {en: never to be claimed, de: nie behaupten, fr: à ne jamais affirmer}
not_customary: {en: not customary there, de: dort nicht üblich, fr: pas d’usage là-bas}
less_relevant: {en: less relevant, de: weniger wichtig, fr: moins pertinent}
