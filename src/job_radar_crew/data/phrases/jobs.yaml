no_title:
  en: "It fits, but its title is not clear. Give it on the job's page, or with `job-radar edit {key} --title …`."
  de: "Die Stelle passt, aber ihr Titel ist unklar. Nennen Sie ihn auf der Seite der Stelle oder mit `job-radar edit {key} --title …`."
  fr: "Le poste convient, mais son titre n'est pas clair. Indiquez-le sur sa page, ou avec `job-radar edit {key} --title …`."
untitled: {en: Ad without a title, de: Inserat ohne Titel, fr: Annonce sans titre}
deleted: {en: deleted, de: gelöscht, fr: supprimé}
old_name:
  en: "This sentence still says “{name}”, which you have corrected."
  de: "In diesem Satz steht noch «{name}», was Sie korrigiert haben."
  fr: "Cette phrase dit encore « {name} », que vous avez corrigé."
corrected:
  en: "You corrected it; waits for its turn."
  de: "Von Ihnen korrigiert; wartet auf die Prüfung."
  fr: "Corrigé par vous ; en attente d'examen."
to_score:
  en: "You asked for its score; waits for its turn."
  de: "Sie haben die Bewertung verlangt; wartet auf die Prüfung."
  fr: "Vous avez demandé sa note ; en attente d'examen."

empty_title:
  en: A job needs a title. Give the one that its ad has.
  de: Eine Stelle braucht einen Titel. Nennen Sie den aus dem Inserat.
  fr: Un poste a besoin d'un titre. Indiquez celui de l'annonce.
too_long:
  en: "Title, employer, place and contact each hold at most {most} characters. Shorten them."
  de: "Titel, Firma, Ort und Kontakt fassen je höchstens {most} Zeichen. Kürzen Sie sie."
  fr: "Le titre, l'employeur, le lieu et le contact comptent chacun {most} caractères au plus. Raccourcissez-les."
no_person:
  en: "“{name}” cannot be greeted. Give a person's name, such as “Ms Anna Meier”, or leave it empty for nobody."
  de: "«{name}» lässt sich nicht anreden. Nennen Sie eine Person, etwa «Frau Anna Meier», oder lassen Sie das Feld leer."
  fr: "« {name} » ne peut pas être salué. Indiquez une personne, comme « Madame Anne Favre », ou laissez vide."
no_language:
  en: "Letters are written in English (en), German (de) or French (fr), not in “{name}”."
  de: "Briefe gibt es auf Englisch (en), Deutsch (de) oder Französisch (fr), nicht auf «{name}»."
  fr: "Les lettres sont écrites en anglais (en), allemand (de) ou français (fr), pas en « {name} »."
was_sent:
  en: "The letter for job {key} was sent and cites its present ad. Add the new ad as a job of its own."
  de: "Der Brief zur Stelle {key} ist gesendet und zitiert das jetzige Inserat. Fügen Sie das neue als eigene Stelle hinzu."
  fr: "La lettre du poste {key} a été envoyée et cite l'annonce actuelle. Ajoutez la nouvelle comme un autre poste."
is_deleted:
  en: "Job {key} is deleted. Bring it back on its page, or with `job-radar delete {key} --undo`."
  de: "Die Stelle {key} ist gelöscht. Holen Sie sie auf ihrer Seite oder mit `job-radar delete {key} --undo` zurück."
  fr: "Le poste {key} est supprimé. Rétablissez-le sur sa page, ou avec `job-radar delete {key} --undo`."
has_letter:
  en: "Job {key} has a letter that rests on its score, so it is not scored again."
  de: "Die Stelle {key} hat einen Brief, der auf ihrer Bewertung beruht, und wird nicht neu bewertet."
  fr: "Le poste {key} a une lettre qui repose sur sa note ; il n'est pas noté à nouveau."

no_ad_expired:
  en: Nothing was added. It says that the ad is closed.
  de: Nichts hinzugefügt. Dort steht, dass das Inserat geschlossen ist.
  fr: Rien n'a été ajouté. Il y est dit que l'annonce est close.
no_ad_blocked:
  en: Nothing was added. It shows a sign-in or a bot check, not the ad. Open the ad in your browser and paste its text.
  de: Nichts hinzugefügt. Das ist eine Anmeldung oder Bot-Prüfung, kein Inserat. Öffnen Sie es im Browser und fügen Sie den Text ein.
  fr: Rien n'a été ajouté. C'est une connexion ou un contrôle anti-robot. Ouvrez l'annonce dans votre navigateur et collez son texte.
no_ad_empty:
  en: Nothing was added. It holds no ad. Open the ad in your browser and paste its text.
  de: Nichts hinzugefügt. Darin steht kein Inserat. Öffnen Sie es im Browser und fügen Sie den Text ein.
  fr: Rien n'a été ajouté. Il n'y a pas d'annonce. Ouvrez-la dans votre navigateur et collez son texte.
too_short:
  en: That is too short for an ad. Give a link that starts with https://, or the ad's whole text.
  de: Das ist zu kurz für ein Inserat. Geben Sie einen Link mit https:// oder den ganzen Text an.
  fr: C'est trop court pour une annonce. Donnez un lien en https:// ou le texte entier.
ad_too_long:
  en: "That is too long for one ad: {length} characters, and {most} is the limit. Select and copy the ad alone."
  de: "Das ist zu lang für ein Inserat: {length} Zeichen, höchstens {most} gehen. Markieren und kopieren Sie nur das Inserat."
  fr: "C'est trop long pour une annonce : {length} caractères, pour {most} au plus. Sélectionnez et copiez l'annonce seule."
bad_link:
  en: That link is no valid web address. Copy it again from your browser.
  de: Dieser Link ist keine gültige Adresse. Kopieren Sie ihn nochmals aus dem Browser.
  fr: Ce lien n'est pas une adresse valide. Copiez-le à nouveau depuis votre navigateur.
