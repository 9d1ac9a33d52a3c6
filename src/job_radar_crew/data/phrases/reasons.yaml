# Why a job has its status.
filtered:
  en: "Dropped on title, company and place: {why}"
  de: "Nach Titel, Firma und Ort aussortiert: {why}"
  fr: "Écartée sur le titre, l'entreprise et le lieu : {why}"
no_fit:
  en: not what you are looking for
  de: nicht das Gesuchte
  fr: ne correspond pas à votre recherche
no_model:
  en: Waits for a model.
  de: Wartet auf ein Modell.
  fr: Attend un modèle.
waiting:
  en: Waits for its turn; the most promising jobs come first.
  de: Wartet; die aussichtsreichsten Stellen kommen zuerst.
  fr: Attend son tour ; les offres les plus prometteuses passent d'abord.
model_down:
  en: "Waits for the model to work again: {why}"
  de: "Wartet, bis das Modell wieder antwortet: {why}"
  fr: "Attend que le modèle réponde de nouveau : {why}"
needs_ad:
  en: "No ad yet: {why}"
  de: "Noch kein Inserat: {why}"
  fr: "Pas encore d'annonce : {why}"
too_long:
  en: The page has {length} characters, too many for one ad. Paste the ad alone.
  de: Die Seite hat {length} Zeichen, zu viele für ein Inserat. Bitte nur das Inserat einfügen.
  fr: La page compte {length} caractères, trop pour une annonce. Collez l'annonce seule.
expired:
  en: The ad is closed.
  de: Das Inserat ist nicht mehr offen.
  fr: L'annonce est fermée.
deadline:
  en: The deadline was {day}.
  de: Die Frist endete am {day}.
  fr: Le délai a expiré le {day}.
failed:
  en: "Fails on {criteria}. {why}"
  de: "Nicht erfüllt: {criteria}. {why}"
  fr: "Critère non rempli : {criteria}. {why}"
criterion_role: {en: role, de: Rolle, fr: rôle}
criterion_location: {en: location, de: Ort, fr: lieu}
criterion_workload: {en: workload, de: Pensum, fr: taux d’activité}
criterion_pay: {en: pay, de: Gehalt, fr: salaire}
low_score:
  en: "Score {score}, below {needed}. {why}"
  de: "Wertung {score}, unter {needed}. {why}"
  fr: "Note {score}, inférieure à {needed}. {why}"
hint:
  en: "Score {score}, but you already applied at {where}."
  de: "Wertung {score}, aber es gibt schon eine Bewerbung bei {where}."
  fr: "Note {score}, mais vous avez déjà postulé chez {where}."
doubtful_hint:
  en: "Score {score}, but you already applied at {where}, which may be the same employer."
  de: "Wertung {score}, aber es gibt schon eine Bewerbung bei {where}, vielleicht derselbe Arbeitgeber."
  fr: "Note {score}, mais vous avez déjà postulé chez {where}, peut-être le même employeur."
recommended:
  en: "Score {score}; its letter is due. {why}"
  de: "Wertung {score}; der Brief steht an. {why}"
  fr: "Note {score} ; la lettre est à écrire. {why}"
waitlist:
  en: "Score {score}, but today's {cap} letters are taken. It returns while its ad is live."
  de: "Wertung {score}, aber die {cap} Briefe von heute sind vergeben. Die Stelle kommt wieder, solange sie offen ist."
  fr: "Note {score}, mais les {cap} lettres du jour sont prises. L'offre revient tant qu'elle est ouverte."
error:
  en: "Failed at {task}: {why} The next run tries again."
  de: "Fehler bei {task}: {why} Der nächste Lauf versucht es erneut."
  fr: "Échec à l'étape {task} : {why} Le prochain passage réessaie."
given_up:
  en: "Failed {tries} times, last at {task}: {why} `job-radar write {key}` tries again."
  de: "{tries}-mal gescheitert, zuletzt bei {task}: {why} `job-radar write {key}` versucht es erneut."
  fr: "{tries} échecs, le dernier à l'étape {task} : {why} `job-radar write {key}` réessaie."
brought_back:
  en: You brought it back; the next run matches it.
  de: Zurückgeholt; der nächste Lauf prüft die Stelle.
  fr: Vous l'avez reprise ; le prochain passage l'évalue.
write_anyway:
  en: You asked for a letter.
  de: Ein Brief ist bestellt.
  fr: Vous avez demandé une lettre.
one_per_employer:
  en: "Score {score}, but your letter for “{title}” at the same employer comes first."
  de: "Wertung {score}, aber Ihr Brief für «{title}» beim selben Arbeitgeber geht vor."
  fr: "Note {score}, mais votre lettre pour « {title} » chez le même employeur passe d'abord."
letter_back:
  en: Its letter counts again.
  de: Der Brief gilt wieder.
  fr: Sa lettre compte de nouveau.
judged_again:
  en: Your profile has changed, so it is judged again.
  de: Ihr Profil hat sich geändert; die Stelle wird neu beurteilt.
  fr: Votre profil a changé ; l'offre est réévaluée.
too_late:
  en: Your profile would now let it through, but it was last advertised on {day}.
  de: Ihr Profil liesse die Stelle jetzt zu, aber sie war zuletzt am {day} ausgeschrieben.
  fr: Votre profil l'admettrait désormais, mais elle a été publiée pour la dernière fois le {day}.
profile_changed:
  en: "Your profile has changed. Jobs that are judged again: {due}. Set aside: {dropped}."
  de: "Ihr Profil hat sich geändert. Neu beurteilte Stellen: {due}. Aussortiert: {dropped}."
  fr: "Votre profil a changé. Offres réévaluées : {due}. Écartées : {dropped}."
closed_by:
  en: "The ad says that it is closed: “{line}”"
  de: "Laut Inserat ist die Stelle nicht mehr offen: «{line}»"
  fr: "Selon l'annonce, le poste n'est plus ouvert : « {line} »"
lapsed:
  en: Lapsed after waiting {days} days behind more promising jobs.
  de: Verfallen, nachdem {days} Tage lang aussichtsreichere Stellen vorgingen.
  fr: Abandonnée après {days} jours d'attente derrière des offres plus prometteuses.
unproven:
  en: Your CV does not bear this out.
  de: Ihr Lebenslauf belegt das nicht.
  fr: Votre CV ne le confirme pas.
