# What the fact check proves, and with `_doubt` what it asks. Models and users read the same words, so no line has a label.
line:
  en: 'The CV says: "{line}".'
  de: 'Im Lebenslauf steht: «{line}».'
  fr: 'Le CV indique : « {line} ».'
not_in_cv:
  en: '"{said}" is not in the CV or in facts.md; remove it or use what they say.'
  de: «{said}» steht weder im Lebenslauf noch in facts.md; streichen oder durch deren Angabe ersetzen.
  fr: « {said} » ne figure ni dans le CV ni dans facts.md ; à supprimer ou à remplacer par ce qui y figure.
from_ad:
  en: '"{said}" comes from the ad, not from the CV; remove it, or say it of the employer or as something still to learn.'
  de: «{said}» stammt aus dem Inserat, nicht aus dem Lebenslauf; streichen, dem Arbeitgeber zuordnen oder als Lernziel nennen.
  fr: « {said} » vient de l'annonce et non du CV ; à supprimer, à attribuer à l'employeur ou à présenter comme restant à apprendre.
not_in_ad:
  en: '"{said}" is not in the ad or the research; remove it or use what they say.'
  de: «{said}» steht weder im Inserat noch in der Recherche; streichen oder durch deren Angabe ersetzen.
  fr: « {said} » ne figure ni dans l'annonce ni dans la recherche ; à supprimer ou à remplacer par ce qui y figure.
other_thing:
  en: '"{said}" is not in the CV, which has that number for something else.'
  de: «{said}» steht so nicht im Lebenslauf; die Zahl gilt dort für etwas anderes.
  fr: « {said} » ne figure pas dans le CV, où ce nombre désigne autre chose.
other_number:
  en: '"{said}" does not match the CV; use its number or none.'
  de: «{said}» passt nicht zum Lebenslauf; dessen Zahl verwenden oder keine.
  fr: « {said} » ne correspond pas au CV ; reprendre son chiffre ou n'en donner aucun.
other_subject:
  en: '"{said}" does not match the degree in the CV.'
  de: «{said}» passt nicht zum Abschluss im Lebenslauf.
  fr: « {said} » ne correspond pas au diplôme du CV.
no_certificate:
  en: The CV lists no certificate that matches "{said}"; remove the claim.
  de: Der Lebenslauf nennt keinen Nachweis zu «{said}»; die Angabe streichen.
  fr: Le CV ne cite aucun certificat correspondant à « {said} » ; à supprimer.
duration:
  en: '"{said}" does not match the dates in the CV, which give {years} years for this.'
  de: «{said}» passt nicht zu den Daten im Lebenslauf, die dafür {years} Jahre ergeben.
  fr: « {said} » ne correspond pas aux dates du CV, qui donnent {years} ans pour cela.
level:
  en: The level claimed for "{said}" is higher than in the CV.
  de: Das Niveau für «{said}» ist höher als im Lebenslauf.
  fr: Le niveau annoncé pour « {said} » dépasse celui du CV.
banned:
  en: facts.md bans this claim ("{said}"); remove it.
  de: facts.md verbietet diese Aussage («{said}»); streichen.
  fr: facts.md interdit cette affirmation (« {said} ») ; à supprimer.
other_post:
  en: '"{said}" belongs to another job than the one named.'
  de: «{said}» gehört zu einer anderen Stelle als der genannten.
  fr: « {said} » se rapporte à un autre poste que celui qui est cité.
ended:
  en: This job has ended; tell it in the past.
  de: Diese Stelle ist beendet; in der Vergangenheit schreiben.
  fr: Ce poste a pris fin ; à raconter au passé.
helped:
  en: The CV says "{said}", which is not leading; claim no more than that.
  de: Im Lebenslauf steht «{said}», das ist keine Leitung; nicht mehr als das behaupten.
  fr: Le CV dit « {said} », ce qui n'est pas diriger ; ne pas affirmer davantage.
denied:
  en: This denies "{said}", which the CV shows; remove the denial.
  de: Das verneint «{said}», obwohl es im Lebenslauf steht; die Verneinung streichen.
  fr: La phrase nie « {said} », alors que le CV l'indique ; supprimer la négation.
gap:
  en: Nobody has confirmed a gap in "{said}", and a silent CV is no "no"; remove the statement.
  de: Niemand hat eine Lücke bei «{said}» bestätigt, und Schweigen im Lebenslauf ist kein Nein; die Aussage streichen.
  fr: Personne n'a confirmé de lacune sur « {said} », et le silence du CV n'est pas un non ; supprimer l'affirmation.
not_in_cv_doubt:
  en: Is "{said}" true? Nothing in the CV or in facts.md seems to say so.
  de: Stimmt «{said}»? Im Lebenslauf und in facts.md scheint nichts davon zu stehen.
  fr: « {said} » est-il exact ? Rien dans le CV ni dans facts.md ne semble le dire.
from_ad_doubt:
  en: Is "{said}" claimed as own experience? It stands in the ad, not in the CV.
  de: Wird «{said}» als eigene Erfahrung ausgegeben? Es steht im Inserat, nicht im Lebenslauf.
  fr: « {said} » est-il présenté comme une expérience vécue ? Cela figure dans l'annonce, pas dans le CV.
not_in_ad_doubt:
  en: Where does "{said}" come from? It is not in the ad or the research.
  de: Woher stammt «{said}»? Es steht weder im Inserat noch in der Recherche.
  fr: D'où vient « {said} » ? Cela ne figure ni dans l'annonce ni dans la recherche.
no_certificate_doubt:
  en: Is there a certificate for "{said}"? The CV lists none.
  de: Gibt es einen Nachweis zu «{said}»? Der Lebenslauf nennt keinen.
  fr: Existe-t-il un certificat pour « {said} » ? Le CV n'en cite aucun.
duration_doubt:
  en: Does the length of time hold ("{said}")? For this kind of work, the dates in the CV seem to give {years} years.
  de: Stimmt die Dauer («{said}»)? Für diese Art von Arbeit scheinen die Daten im Lebenslauf {years} Jahre zu ergeben.
  fr: La durée est-elle exacte (« {said} ») ? Pour ce type de travail, les dates du CV semblent donner {years} ans.
other_post_doubt:
  en: Did "{said}" happen in the job that is named? It stands under another.
  de: Gehört «{said}» zur genannten Stelle? Es steht unter einer anderen.
  fr: « {said} » relève-t-il du poste cité ? Cela figure sous un autre.
gap_doubt:
  en: Is there really a gap in "{said}"? Neither the CV nor facts.md says so.
  de: Besteht bei «{said}» wirklich eine Lücke? Weder der Lebenslauf noch facts.md sagt das.
  fr: Y a-t-il vraiment une lacune sur « {said} » ? Ni le CV ni facts.md ne le dit.
citation_doubt:
  en: What has the cited line to do with this sentence?
  de: Was hat die angeführte Zeile mit diesem Satz zu tun?
  fr: Quel rapport la ligne citée a-t-elle avec cette phrase ?
other_thing_doubt:
  en: Is "{said}" about the same thing as in the CV?
  de: Bezieht sich «{said}» auf dasselbe wie im Lebenslauf?
  fr: « {said} » désigne-t-il la même chose que dans le CV ?
other_number_doubt:
  en: Is "{said}" right?
  de: Stimmt «{said}»?
  fr: « {said} » est-il exact ?
other_subject_doubt:
  en: Was the degree in "{said}"?
  de: War der Abschluss in «{said}»?
  fr: Le diplôme porte-t-il sur « {said} » ?
level_doubt:
  en: Is "{said}" as good as this says?
  de: Ist «{said}» so gut, wie es hier klingt?
  fr: Le niveau en « {said} » est-il aussi bon ?
ended_doubt:
  en: Is this still so today?
  de: Gilt das heute noch?
  fr: Est-ce toujours le cas aujourd'hui ?
denied_doubt:
  en: Is it right to deny "{said}"?
  de: Ist es richtig, «{said}» zu verneinen?
  fr: Est-il juste de nier « {said} » ?
beyond_doubt:
  en: What bears out "{said}"?
  de: Was belegt «{said}»?
  fr: Qu'est-ce qui atteste « {said} » ?
lead_doubt:
  en: Does "{said}" claim more responsibility than there was?
  de: Beansprucht «{said}» mehr Verantwortung, als bestand?
  fr: « {said} » revendique-t-il plus de responsabilité qu'il n'y en avait ?
origin_doubt:
  en: Does "{said}" claim more authorship than there was?
  de: Beansprucht «{said}» mehr Urheberschaft, als bestand?
  fr: « {said} » revendique-t-il une paternité excessive ?
alone_doubt:
  en: Was it really done "{said}"?
  de: Geschah das wirklich «{said}»?
  fr: Cela a-t-il vraiment été fait « {said} » ?
done_doubt:
  en: Did it get as far as "{said}"?
  de: Kam es wirklich so weit («{said}»)?
  fr: Est-ce vraiment allé jusque-là (« {said} ») ?
depth_doubt:
  en: Does the knowledge go as deep as "{said}"?
  de: Reicht das Wissen so tief («{said}»)?
  fr: Les connaissances vont-elles aussi loin (« {said} ») ?
scope_doubt:
  en: Was it as much as "{said}"?
  de: War es wirklich so viel («{said}»)?
  fr: Était-ce vraiment autant (« {said} ») ?
often_doubt:
  en: Is the frequency or period right ("{said}")? The CV seems to give none for this, or another.
  de: Stimmt die Häufigkeit oder der Zeitraum («{said}»)? Der Lebenslauf scheint dafür nichts oder anderes anzugeben.
  fr: La fréquence ou la période est-elle exacte (« {said} ») ? Le CV semble n'en donner aucune, ou une autre.
praise_doubt:
  en: What shows this success ("{said}")?
  de: Was belegt diesen Erfolg («{said}»)?
  fr: Qu'est-ce qui atteste ce succès (« {said} ») ?
rank_doubt:
  en: Was it at this level ("{said}")?
  de: War es auf dieser Stufe («{said}»)?
  fr: Était-ce à ce niveau (« {said} ») ?
helped_doubt:
  en: Is shared work told as one's own, without "{said}"?
  de: Wird gemeinsame Arbeit als eigene erzählt, ohne «{said}»?
  fr: Un travail partagé est-il présenté comme personnel, sans « {said} » ?
deputy_doubt:
  en: Does the role sound larger without "{said}"?
  de: Klingt die Rolle ohne «{said}» grösser, als sie war?
  fr: Le rôle paraît-il plus grand sans « {said} » ?
learner_doubt:
  en: Does it sound like regular work without "{said}"?
  de: Klingt es ohne «{said}» nach regulärer Berufspraxis?
  fr: Cela passe-t-il pour un emploi ordinaire sans « {said} » ?
unfinished_doubt:
  en: Does it sound finished without "{said}"?
  de: Klingt es ohne «{said}» abgeschlossen?
  fr: Cela paraît-il acquis sans « {said} » ?
basic_doubt:
  en: Does the knowledge sound deeper without "{said}"?
  de: Klingt das Wissen ohne «{said}» tiefer, als es ist?
  fr: Les connaissances paraissent-elles plus poussées sans « {said} » ?
seldom_doubt:
  en: Does it sound like a regular duty without "{said}"?
  de: Klingt es ohne «{said}» nach einer festen Aufgabe?
  fr: Cela passe-t-il pour une tâche régulière sans « {said} » ?
functional_doubt:
  en: Does the role sound larger without "{said}"?
  de: Klingt die Rolle ohne «{said}» grösser, als sie war?
  fr: Le rôle paraît-il plus grand sans « {said} » ?
