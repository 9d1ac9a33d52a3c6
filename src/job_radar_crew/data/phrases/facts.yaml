not_in_cv:
  en: '"{said}" is not in the CV or in facts.md; remove it or use what they say.'
  de: '«{said}» steht weder im Lebenslauf noch in facts.md; streichen oder durch deren Angabe ersetzen.'
  fr: '« {said} » ne figure ni dans le CV ni dans facts.md ; à supprimer ou à remplacer par ce qui y figure.'
from_ad:
  en: '"{said}" comes from the ad, not from the CV; remove it, or say it of the employer or as something still to learn.'
  de: '«{said}» stammt aus dem Inserat, nicht aus dem Lebenslauf; streichen, dem Arbeitgeber zuordnen oder als Lernziel nennen.'
  fr: '« {said} » vient de l''annonce et non du CV ; à supprimer, à attribuer à l''employeur ou à présenter comme restant à apprendre.'
not_in_ad:
  en: '"{said}" is not in the ad or the research; remove it or use what they say.'
  de: '«{said}» steht weder im Inserat noch in der Recherche; streichen oder durch deren Angabe ersetzen.'
  fr: '« {said} » ne figure ni dans l''annonce ni dans la recherche ; à supprimer ou à remplacer par ce qui y figure.'
nowhere:
  en: '"{said}" is in none of the sources; remove it.'
  de: '«{said}» steht in keiner Quelle; streichen.'
  fr: '« {said} » ne figure dans aucune source ; à supprimer.'
other_thing:
  en: '"{said}" is not in the CV, which has that number for something else ({label}: "{line}").'
  de: '«{said}» steht so nicht im Lebenslauf; die Zahl gilt dort für etwas anderes ({label}: «{line}»).'
  fr: '« {said} » ne figure pas dans le CV, où ce nombre désigne autre chose ({label} : « {line} »).'
other_number:
  en: '"{said}" does not match the CV ({label}: "{line}"); use its number or none.'
  de: '«{said}» passt nicht zum Lebenslauf ({label}: «{line}»); dessen Zahl verwenden oder keine.'
  fr: '« {said} » ne correspond pas au CV ({label} : « {line} ») ; reprendre son chiffre ou n''en donner aucun.'
other_station:
  en: '"{said}" belongs to another job than the one named ({label}: "{line}").'
  de: '«{said}» gehört zu einer anderen Stelle als der genannten ({label}: «{line}»).'
  fr: '« {said} » se rapporte à un autre poste que celui qui est cité ({label} : « {line} »).'
other_subject:
  en: '"{said}" does not match the degree in the CV ({label}: "{line}").'
  de: '«{said}» passt nicht zum Abschluss im Lebenslauf ({label}: «{line}»).'
  fr: '« {said} » ne correspond pas au diplôme du CV ({label} : « {line} »).'
no_certificate:
  en: 'The CV lists no certificate that matches "{said}"; remove the claim.'
  de: 'Der Lebenslauf nennt keinen Nachweis zu «{said}»; die Angabe streichen.'
  fr: 'Le CV ne cite aucun certificat correspondant à « {said} » ; à supprimer.'
duration:
  en: '"{said}" does not match the dates in the CV, which give {years} years for this.'
  de: '«{said}» passt nicht zu den Daten im Lebenslauf, die dafür {years} Jahre ergeben.'
  fr: '« {said} » ne correspond pas aux dates du CV, qui donnent {years} ans pour cela.'
level:
  en: 'The level claimed for "{said}" is higher than in the CV ({label}: "{line}").'
  de: 'Das Niveau für «{said}» ist höher als im Lebenslauf ({label}: «{line}»).'
  fr: 'Le niveau annoncé pour « {said} » dépasse celui du CV ({label} : « {line} »).'
banned:
  en: 'facts.md bans this claim ("{ban}"); remove it.'
  de: 'facts.md verbietet diese Aussage («{ban}»); streichen.'
  fr: 'facts.md interdit cette affirmation (« {ban} ») ; à supprimer.'
