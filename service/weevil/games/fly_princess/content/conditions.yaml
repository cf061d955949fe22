- id: charging
  name: {en: Charging, ru: В натиске}
  text:
    en: Easier to hit until the next turn.
    ru: До следующего хода попасть по бойцу легче.
  source: rules
- id: guarding
  name: {en: Guarding, ru: В обороне}
  text:
    en: Harder to hit until the next turn.
    ru: До следующего хода попасть по бойцу труднее.
  source: rules
- id: aiming
  name: {en: Aiming, ru: Целится}
  text:
    en: +4 to ranged attacks on the next turn.
    ru: +4 к дистанционным атакам в следующий ход.
  source: rules
- id: digging
  name: {en: Digging in the bag, ru: Роется в суме}
  text:
    en: Each dig brings it a turn nearer; any other action gives up the search.
    ru: Поиск нужно продолжать каждый ход; любое другое действие его прерывает.
  source: rules
- id: opening
  name: {en: Opening, ru: Удачный удар}
  text:
    en: A melee hit has landed; a grab or venom may follow it this turn.
    ru: "Рукопашная атака удалась: в этот ход можно применить захват или яд."
  source: rules
- id: surprised
  name: {en: Surprised, ru: Ошарашен}
  text:
    en: Cannot act until a round passes.
    ru: Не действует, пока не пройдёт раунд.
  source: rules
- id: paralyzed
  name: {en: Paralysed, ru: Парализован}
  text:
    en: Cannot act until the GM ends it.
    ru: Не действует, пока ведущий не снимет паралич.
  source: rules
- id: grabbed
  name: {en: Grabbed, ru: Схвачен}
  text:
    en: Held now, and maimed when the round passes.
    ru: Не может уйти, а через раунд будет искалечен.
  source: rules
- id: maimed
  name: {en: Maimed, ru: Искалечен}
  text:
    en: The GM describes the injury.
    ru: Травму описывает ведущий.
  source: rules
- id: envenomed
  name: {en: Envenomed, ru: Отравлен}
  text:
    en: The venom strikes when its time runs out.
    ru: Яд подействует, когда выйдет срок.
  source: rules
- id: camouflaged
  name: {en: Camouflaged, ru: Замаскирован}
  text:
    en: Undetectable until it moves.
    ru: Незаметен, пока не шевельнётся.
  source: rules
- id: brood
  name: {en: Brood, ru: Выводок}
  text:
    en: Has larvae out, until healed in full.
    ru: Личинки служат до полного исцеления.
  source: rules
- id: swarm
  name: {en: Swarm, ru: Рой}
  text:
    en: Serves until its master is healed in full.
    ru: Служит, пока хозяин не исцелится полностью.
  source: rules
- id: mara
  name: {en: Mara, ru: Мара}
  text:
    en: −5 to hit while the weave is sustained.
    ru: −5 к атаке, пока плетение поддерживается.
  source: rules
- id: life_trill
  name: {en: Life trill, ru: Трель жизни}
  text:
    en: Stays awake at 0 HP or less while the weave is sustained.
    ru: В сознании даже без хитов, пока плетение поддерживается.
  source: rules
- id: aura_woven
  name: {en: Aura woven, ru: Аура сплетена}
  text:
    en: Has woven the aura for the coming night, and heals d4 by it.
    ru: Аура на эту ночь сплетена и вылечит к4 самому плетущему.
  source: rules
- id: life_aura
  name: {en: Life aura, ru: Аура жизни}
  text:
    en: The coming night heals d4.
    ru: Ближайшая ночь вылечит к4.
  source: rules
- id: dominated
  name: {en: Dominated, ru: Подавлен}
  text:
    en: Must carry out a command.
    ru: Обязан исполнить приказ.
  source: rules
- id: puppet
  name: {en: Puppet, ru: Марионетка}
  text:
    en: A corpse that a puppeteer moves.
    ru: Труп, которым движет кукловод.
  source: rules
- id: other
  name: {en: Other, ru: Другое}
  text:
    en: The GM's own condition; no rule reads it.
    ru: Состояние от ведущего; на правила не влияет.
  source: weevil
- id: flying
  name: {en: Flying, ru: В полёте}
  text:
    en: In the air; the GM says who can reach it.
    ru: В воздухе; кто достанет, решает ведущий.
  source: rules
  since: 2
- id: emboldened
  name: {en: Emboldened, ru: Кураж}
  text:
    en: "+2 to hit."
    ru: "+2 к атаке."
  source: weevil
  since: 2
  modifier: 2
  applies_to: attack
- id: hardened
  name: {en: Hardened, ru: Твёрдый панцирь}
  text:
    en: "Enemies hit at −2."
    ru: "Враги атакуют с −2."
  source: weevil
  since: 2
  modifier: 2
  applies_to: defense
- id: clear_headed
  name: {en: Clear-headed, ru: Ясная голова}
  text:
    en: "+1 on checks, skills and saves."
    ru: "+1 к проверкам, навыкам и спасброскам."
  source: weevil
  since: 2
  modifier: 1
  applies_to: check
- id: on_strings
  name: {en: On strings, ru: На нитях}
  text:
    en: Falls when its puppeteer dies, or raises too many others.
    ru: Падёт, если кукловод умрёт или поднимет слишком много других.
  source: weevil
  since: 2
