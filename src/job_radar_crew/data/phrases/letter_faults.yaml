# What the letter guardrail finds. A model is told the English; the user reads their own language.
no_salutation:
  en: There is no salutation on a line of its own. Start with one.
  de: Die Anrede auf einer eigenen Zeile fehlt. Beginnen Sie damit.
  fr: Il manque la formule d’appel, sur une ligne à part. Commencez par elle.
too_short:
  en: "{words} words; lengthen to at least {least} (at most {most})."
  de: "{words} Wörter; verlängern Sie auf mindestens {least} (höchstens {most})."
  fr: "{words} mots ; il en faut au moins {least} (au plus {most})."
too_long:
  en: "{words} words; shorten to at most {most} (at least {least})."
  de: "{words} Wörter; kürzen Sie auf höchstens {most} (mindestens {least})."
  fr: "{words} mots ; il en faut au plus {most} (au moins {least})."
paragraphs:
  en: "Paragraphs: {count}; write {least} to {most}."
  de: "Absätze: {count}; schreiben Sie {least} bis {most}."
  fr: "Paragraphes : {count} ; il en faut {least} à {most}."
other_language:
  en: Paragraph {number} is in another language than the ad. Write all of it in {name}.
  de: Absatz {number} ist nicht in der Sprache des Inserats geschrieben. Übersetzen Sie ihn.
  fr: Le paragraphe {number} n’est pas dans la langue de l’annonce. Traduisez-le.
no_website:
  en: The website is missing. Mention {website} once, in the last paragraph.
  de: Ihre Website fehlt. Nennen Sie {website} im letzten Absatz.
  fr: Votre site manque. Mentionnez {website} dans le dernier paragraphe.
placeholder:
  en: "{gap} is a placeholder. Write the real words, or leave them out."
  de: "{gap} ist ein Platzhalter. Füllen Sie ihn aus oder streichen Sie ihn."
  fr: "{gap} est un champ à compléter. Remplissez-le ou retirez-le."
markdown:
  en: This is Markdown. Write plain sentences, with no lists, headings or emphasis.
  de: Das ist Markdown. Schreiben Sie ganze Sätze ohne Listen, Titel oder Hervorhebungen.
  fr: C’est du Markdown. Écrivez des phrases simples, sans liste, titre ni mise en relief.
closing:
  en: This is a closing formula. Remove it; the template adds one.
  de: Das ist eine Grussformel. Streichen Sie sie; die Vorlage setzt eine.
  fr: C’est une formule de politesse. Retirez-la ; le modèle en ajoute une.
second_salutation:
  en: This repeats the salutation. Start with the first real sentence.
  de: Das wiederholt die Anrede. Beginnen Sie mit dem ersten Satz.
  fr: Ceci répète la formule d’appel. Commencez par la première phrase.
says_du:
  en: The letter says du. Replace Sie, Ihnen and Ihr with du or ihr forms.
  de: Der Brief duzt. Ersetzen Sie «Sie», «Ihnen» und «Ihr» durch Du-Formen.
  fr: La lettre tutoie. Remplacez Sie, Ihnen et Ihr par les formes de du.
says_sie:
  en: The letter says Sie. Replace du, dein, euch and euer with Sie forms.
  de: Der Brief siezt. Ersetzen Sie «du», «dein», «euch» und «euer» durch Sie-Formen.
  fr: La lettre vouvoie. Remplacez du, dein, euch et euer par les formes de Sie.

banned:
  en: This claim is ruled out in facts.md. Remove it.
  de: Diese Aussage haben Sie in facts.md ausgeschlossen. Streichen Sie sie.
  fr: Vous avez exclu cette affirmation dans facts.md. Retirez-la.
line_gone:
  en: "This rests on a line that is no longer in the CV or in facts.md: “{line}”"
  de: "Das stützt sich auf eine Zeile, die nicht mehr im Lebenslauf oder in facts.md steht: «{line}»"
  fr: "Ceci repose sur une ligne qui ne figure plus dans le CV ni dans facts.md : « {line} »"
unknown_link:
  en: The address {link} is in no source. Remove it.
  de: Die Adresse {link} steht in keiner Quelle.
  fr: L’adresse {link} ne figure dans aucune source.
unknown_line:
  en: There is no line {labels}. Cite only labels that you were given.
  de: Die zitierte Zeile {labels} gibt es nicht.
  fr: La ligne citée {labels} n’existe pas.
employer_line:
  en: "{labels} describes the employer and is no evidence about the applicant. Cite the C or F line that supports this
    claim, or remove the claim."
  de: "{labels} beschreibt den Arbeitgeber und belegt nichts über Sie."
  fr: "{labels} décrit l’employeur et ne prouve rien à votre sujet."
uncited:
  en: This claim cites nothing. Add the C or F line that supports it, in brackets, or remove the claim.
  de: Diese Aussage stützt sich auf keine Zeile Ihres Lebenslaufs.
  fr: Cette affirmation ne s’appuie sur aucune ligne de votre CV.

pay_unasked:
  en: The ad does not ask for a salary expectation. Remove it.
  de: Das Inserat fragt nach keiner Gehaltsvorstellung. Streichen Sie sie.
  fr: L’annonce ne demande pas de prétentions salariales. Retirez-les.
start_unasked:
  en: The ad does not ask for a start date. Remove it.
  de: Das Inserat fragt nach keinem Eintrittstermin. Streichen Sie ihn.
  fr: L’annonce ne demande pas de date d’entrée. Retirez-la.
pay_unknown:
  en: The profile gives no salary expectation. Remove it.
  de: Ihr Profil nennt keine Gehaltsvorstellung. Streichen Sie sie.
  fr: Votre profil n’indique pas de prétentions salariales. Retirez-les.
start_unknown:
  en: The profile gives no start date. Remove it.
  de: Ihr Profil nennt keinen Eintrittstermin. Streichen Sie ihn.
  fr: Votre profil n’indique pas de date d’entrée. Retirez-la.
differs:
  en: "The profile says: {wish}. State exactly that."
  de: "Ihr Profil nennt etwas anderes: {wish}."
  fr: "Votre profil indique autre chose : {wish}."
