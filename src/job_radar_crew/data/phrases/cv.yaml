# Messages about the tailored CV and the dossier.
more: {en: Further information, de: Weitere Angaben, fr: Informations complémentaires}  # heads the added facts
not_made:
  en: "A tailored CV could not be made: {cause}"
  de: "Ein angepasster Lebenslauf konnte nicht erstellt werden: {cause}"
  fr: "Un CV adapté n’a pas pu être créé : {cause}"
no_ad:
  en: A CV is tailored to the ad, and this job has none yet. Add it with `job-radar add FILE --key {key}`.
  de: Der Lebenslauf richtet sich nach dem Inserat, und das fehlt noch. Ergänzen Sie es mit `job-radar add FILE --key {key}`.
  fr: Le CV s’adapte à l’annonce, qui manque encore. Ajoutez-la avec `job-radar add FILE --key {key}`.
no_sections:
  en: "{path} has no sections. Put a heading such as `## Experience` or `## Education` above each part."
  de: "{path} hat keine Abschnitte. Setzen Sie über jeden Teil eine Überschrift wie `## Berufserfahrung` oder `## Ausbildung`."
  fr: "{path} n’a pas de rubriques. Placez un titre comme `## Expérience` ou `## Formation` au-dessus de chaque partie."
too_long:
  en: "{path} has more than {most} characters. Shorten it."
  de: "{path} hat mehr als {most} Zeichen. Kürzen Sie die Datei."
  fr: "{path} compte plus de {most} caractères. Raccourcissez-le."
other_language:
  en: The ad is in another language than this CV. Save a translation as knowledge/{file}, and it will be used.
  de: Das Inserat hat eine andere Sprache als dieser Lebenslauf. Eine Übersetzung unter knowledge/{file} wird verwendet.
  fr: L’annonce est dans une autre langue que ce CV. Enregistrez une traduction sous knowledge/{file}, elle sera utilisée.
other_detail:
  en: "{file} gives {detail}, but profile.yaml and the letter give something else. Correct one of them."
  de: "In {file} steht {detail}, in profile.yaml und im Brief etwas anderes. Berichtigen Sie eines von beiden."
  fr: "{file} indique {detail}, mais profile.yaml et la lettre indiquent autre chose. Corrigez l’un des deux."
many_pages:
  en: This CV has {pages} pages, where up to {usual} are usual. You can leave lines out.
  de: Dieser Lebenslauf hat {pages} Seiten, üblich sind bis zu {usual}. Sie können Zeilen weglassen.
  fr: Ce CV compte {pages} pages, alors que l’usage en veut {usual} au plus. Vous pouvez retirer des lignes.
signs_lacking:
  en: "The PDF shows boxes for signs that no font on this computer has: {signs}. Remove them, or send the DOCX."
  de: "Das PDF zeigt Kästchen für Zeichen, die keine Schrift hier hat: {signs}. Entfernen Sie sie, oder senden Sie das DOCX."
  fr: "Le PDF montre des cases pour des signes qu’aucune police ne contient ici : {signs}. Retirez-les, ou envoyez le DOCX."
bad_photo:
  en: "{path} cannot be read, so the CV has no photo. Save it again as JPEG or PNG."
  de: "{path} ist nicht lesbar, darum fehlt das Foto. Speichern Sie es neu als JPEG oder PNG."
  fr: "{path} est illisible, le CV n’a donc pas de photo. Enregistrez-la de nouveau en JPEG ou PNG."
frozen:
  en: This CV was sent and is frozen. To change it, take back “applied” first.
  de: Dieser Lebenslauf ist verschickt und bleibt unverändert. Um ihn zu ändern, nehmen Sie zuerst «beworben» zurück.
  fr: Ce CV a été envoyé et reste figé. Pour le modifier, annulez d’abord « postulé ».
essential:
  en: “{line}” stays, because a tailored CV keeps every post and degree. To remove it, edit {file}.
  de: «{line}» bleibt, denn ein angepasster Lebenslauf behält jede Stelle und jeden Abschluss. Ändern Sie dazu {file}.
  fr: « {line} » reste, car un CV adapté garde chaque poste et chaque diplôme. Pour l’enlever, modifiez {file}.
no_line:
  en: This CV has no line “{named}”, or has it no longer. Look at its lines again.
  de: Dieser Lebenslauf hat keine Zeile «{named}», oder nicht mehr. Sehen Sie sich seine Zeilen nochmals an.
  fr: Ce CV n’a pas, ou plus, de ligne « {named} ». Consultez de nouveau ses lignes.
many_lines:
  en: "“{named}” fits several lines. Name one by its id:"
  de: "«{named}» passt auf mehrere Zeilen. Nennen Sie eine mit ihrer Kennung:"
  fr: "« {named} » correspond à plusieurs lignes. Désignez-en une par son identifiant :"
no_letter:
  en: A dossier begins with the letter, and this job has none that is ready.
  de: Ein Dossier beginnt mit dem Brief, und diese Stelle hat keinen fertigen.
  fr: Un dossier commence par la lettre, et aucune n’est prête pour ce poste.
bad_attachment:
  en: "There is no dossier, because {path} cannot be read: it is damaged or has a password. Save it again, or move it away."
  de: "Es gibt kein Dossier, denn {path} ist beschädigt oder hat ein Passwort. Speichern Sie die Datei neu oder entfernen Sie sie."
  fr: "Il n’y a pas de dossier, car {path} est endommagé ou protégé par un mot de passe. Enregistrez-le de nouveau ou retirez-le."
other_attachment:
  en: There is no dossier, because {path} is no PDF, JPEG or PNG. Save it as one, or move it away.
  de: Es gibt kein Dossier, denn {path} ist kein PDF, JPEG oder PNG. Speichern Sie die Datei so oder entfernen Sie sie.
  fr: Il n’y a pas de dossier, car {path} n’est ni un PDF, ni un JPEG, ni un PNG. Convertissez-le ou retirez-le.
attachments_too_large:
  en: There is no dossier, because knowledge/attachments/ holds more than {most} MB. Keep fewer or smaller files there.
  de: Es gibt kein Dossier, denn knowledge/attachments/ enthält mehr als {most} MB. Legen Sie weniger oder kleinere Dateien ab.
  fr: Il n’y a pas de dossier, car knowledge/attachments/ dépasse {most} Mo. Gardez-y des fichiers moins nombreux ou plus légers.
dossier_large:
  en: The dossier has {size} MB and is too large for the many forms that take {usual} MB. Its largest part is {name}, with {part} MB.
  de: Das Dossier hat {size} MB, viele Formulare nehmen nur {usual} MB. Der grösste Teil ist {name} mit {part} MB.
  fr: Le dossier pèse {size} Mo, or bien des formulaires n’acceptent que {usual} Mo. Sa plus grosse pièce est {name} ({part} Mo).
