# The tailored CV on a job's page. `job-radar cv` uses the same words.
title: {en: Your CV for this job, de: Ihr Lebenslauf für diese Stelle}
sent: {en: The CV that you sent, de: Der verschickte Lebenslauf}
about:
  en: Your own lines from {file}, chosen and ordered for this ad. Nothing is reworded.
  de: Ihre eigenen Zeilen aus {file}, für dieses Inserat ausgewählt und geordnet. Nichts ist umformuliert.
about_untailored:
  en: "Untailored: the lines of {file}, in your order."
  de: "Nicht angepasst: die Zeilen aus {file} in Ihrer Reihenfolge."
about_sent:
  en: As it was when you applied. Later changes to {file} leave it alone.
  de: So wie bei Ihrer Bewerbung. Spätere Änderungen an {file} berühren ihn nicht.
about_none:
  en: Your own lines, chosen and ordered for this ad. It needs no model and costs nothing.
  de: Ihre eigenen Zeilen, für dieses Inserat ausgewählt und geordnet. Das braucht kein Modell und kostet nichts.
make: {en: Make the CV, de: Lebenslauf erstellen}
as_pdf: {en: CV as PDF, de: Lebenslauf als PDF}
as_docx: {en: CV for Word, de: Lebenslauf für Word}
dossier: {en: Dossier, de: Dossier}
dossier_with:
  en: "The dossier is one PDF: letter, CV, {names}."
  de: "Das Dossier ist ein einziges PDF: Brief, Lebenslauf, {names}."
dossier_bare:
  en: The dossier is letter and CV in one PDF. Files in knowledge/attachments/ would follow them.
  de: Das Dossier ist Brief und Lebenslauf in einem PDF. Dateien in knowledge/attachments/ kämen dahinter.
untailor: {en: Take it untailored, de: Ohne Anpassung}
tailor: {en: Tailor it, de: Anpassen}
missing: {en: Needs that the CV does not show, de: Was der Lebenslauf nicht belegt}
moved_up: {en: Moved up, de: Nach oben gerückt}
left_out: {en: Left out, de: Weggelassen}
facts: {en: Confirmed facts that you can add, de: Bestätigte Fakten zum Ergänzen}
all_lines: {en: All its lines, de: Alle Zeilen}
pin: {en: Pin, de: Anheften}
unpin: {en: Unpin, de: Lösen}
keep: {en: Keep, de: Behalten}
add: {en: Add, de: Ergänzen}
drop: {en: Drop, de: Weglassen}
put_back: {en: Put back, de: Zurückholen}
pinned: {en: pinned, de: angeheftet}
dropped: {en: your choice, de: Ihre Wahl}
banned: {en: never to be claimed, de: nie behaupten}
not_customary: {en: not customary there, de: dort nicht üblich}
less_relevant: {en: less relevant, de: weniger wichtig}
