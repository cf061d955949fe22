# A ritual tests Spirit DR12. Its `power` is what a success does; a failure rolls a mishap.

- id: ritual
  name: {en: Arcane ritual, ru: Арканный ритуал}
  source: published
  sides: 20
  rows:
    - roll: 1
      id: call_of_the_sea
      name: {en: Call of the Sea, ru: Зов моря}
      text:
        en: "d6 people breathe water and swim at 40 feet, for d4 + Spirit hours."
        ru: "d6 существ дышат водой и плавают на 40 футов, d4 + Дух часов."
      power:
        aim: ally
        lasts: [{hours: d4}]
        spiritAddsTo: [lasts]
        state: {}
        reach: [6]
        targets: d6
    - roll: 2
      id: curse_of_the_drowned
      name: {en: Curse of the Drowned, ru: Проклятие утопленников}
      text:
        en: "For d6 rounds one target tests at +4 DR, and is defended against at −4."
        ru: "d6 раундов у цели +4 СЛ, а защита от неё идёт с −4."
      power:
        aim: enemy
        lasts: [{rounds: d6}]
        state: {drAgainstIt: -4, bonuses: [{dr: [4]}]}
    - roll: 3
      id: dark_delusions
      name: {en: Dark Delusions, ru: Тёмные наваждения}
      text:
        en: An illusion stands for d4 + Spirit minutes.
        ru: Иллюзия держится d4 + Дух минут.
      power: {aim: self, lasts: [{minutes: d4}], spiritAddsTo: [lasts], state: {}}
    - roll: 4
      id: divination
      name: {en: Divination, ru: Прорицание}
      text:
        en: Three questions get a yes or a no.
        ru: На три вопроса приходит «да» или «нет».
      power: {amount: ["3"]}
    - roll: 5
      id: eldritch_tentacles
      name: {en: Eldritch Tentacles, ru: Потусторонние щупальца}
      text:
        en: "Tentacles lash d6 of those named, for d6 apiece."
        ru: "Щупальца хлещут d6 названных целей, каждую на d6."
      power: {aim: enemy, reach: [6], targets: d6, damage: [d6]}
    - roll: 6
      id: heart_hex
      name: {en: Heart Hex, ru: Порча на сердце}
      text:
        en: "The target warms to you by a row of the reaction table. The already helpful are in love for d4 + Spirit days."
        ru: "Цель теплеет к вам на строку таблицы реакции. Кто уже любезен, влюбляется на d4 + Дух дней."
      power: {aim: enemy, lasts: [{days: d4}], spiritAddsTo: [lasts], state: {}}
    - roll: 7
      id: thalassomancy
      name: {en: Thalassomancy, ru: Талассомантия}
      text:
        en: "d2 + Spirit targets lose d4 HP a round, for d4 rounds."
        ru: "d2 + Дух целей теряют по d4 ПЗ за раунд, d4 раунда."
      power:
        aim: enemy
        reach: [8]
        targets: d2
        spiritAddsTo: [targets]
        lasts: [{rounds: d4}]
        state: {damagePerRound: d4}
    - roll: 8
      id: light_of_a_thousand_stars
      name: {en: Light of a Thousand Stars, ru: Свет тысячи звёзд}
      text:
        en: "30 feet of light for 2d12 hours: in it, −4 DR to attack and +4 DR to defend."
        ru: "Свет на 30 футов, 2d12 часов: в нём −4 СЛ к атаке и +4 СЛ к защите."
      power:
        aim: ally
        lasts: [{hours: 2d12}]
        state: {bonuses: [{when: [attack], dr: [-4]}, {when: [defense], dr: [4]}]}
        reach: [50]
    - roll: 9
      id: mermaids_kiss
      name: {en: Mermaid's Kiss, ru: Поцелуй русалки}
      text:
        en: "For d4 days, +1 to every ability but Spirit."
        ru: "На d4 дня +1 ко всем способностям, кроме Духа."
      power:
        aim: ally
        lasts: [{days: d4}]
        state: {bonuses: [{when: [strength], roll: [1]}, {when: [agility], roll: [1]}, {when: [presence], roll: [1]}, {when: [toughness], roll: [1]}]}
    - roll: 10
      id: mind_manacles
      name: {en: Mind Manacles, ru: Оковы разума}
      text:
        en: One target obeys for d2 + Spirit rounds.
        ru: Цель повинуется d2 + Дух раундов.
      power: {aim: enemy, lasts: [{rounds: d2}], spiritAddsTo: [lasts], state: {}}
    - roll: 11
      id: mists_of_confusion
      name: {en: Mists of Confusion, ru: Туман смятения}
      text:
        en: d4 + Spirit creatures roll their reaction anew.
        ru: d4 + Дух существ заново бросают реакцию.
      power: {aim: enemy, reach: [10], targets: d4, spiritAddsTo: [targets], rollsReaction: true}
    - roll: 12
      id: obfuscate_time
      name: {en: Obfuscate Time, ru: Помутнение времени}
      text:
        en: "d2 people regain 2d10 + Spirit HP, and age 2d10 months."
        ru: d2 существ возвращают 2d10 + Дух ПЗ и стареют на 2d10 месяцев.
      power:
        aim: ally
        reach: [2]
        targets: d2
        heals: [2d10]
        spiritAddsTo: [heals]
        amount: [2d10]
    - roll: 13
      id: phantasmal_fauna
      name: {en: Phantasmal Fauna, ru: Призрачная фауна}
      text:
        en: A ghostly beast serves until sunset.
        ru: Призрачный зверь служит до заката.
      power: {summons: phantasmal_beast, condition: summoned, lasts: [{hours: "12"}]}
    - roll: 14
      id: release_the_kraken
      name: {en: Release the Kraken, ru: Выпустить Кракена}
      text:
        en: "The Kraken comes, and takes no orders."
        ru: "Приходит Кракен, и приказов он не слушает."
      power: {}
    - roll: 15
      id: reopen_the_grave
      name: {en: Reopen the Grave, ru: Вскрыть могилу}
      text:
        en: d2 + Spirit of the dead rise to serve.
        ru: "d2 + Дух мертвецов встают, чтобы служить."
      power: {summons: thrall, amount: [d2], spiritAddsTo: [amount]}
    - roll: 16
      id: return_from_the_locker
      name: {en: Return from the Locker, ru: Возвращение из ларчика}
      text:
        en: "One who has just died is back, at 1 HP."
        ru: Только что умерший возвращается с 1 ПЗ.
      power: {aim: dead}
    - roll: 17
      id: spiritual_ward
      name: {en: Spiritual Ward, ru: Духовный оберег}
      text:
        en: d4 more armour for d2 days.
        ru: Ещё d4 брони на d2 дня.
      power: {aim: ally, lasts: [{days: d2}], state: {extraArmor: d4}}
    - roll: 18
      id: summon_the_ferryman
      name: {en: Summon the Ferryman, ru: Призыв Паромщика}
      text:
        en: "One human takes 3d8. On a failure the caster takes it, or the first of `allies`."
        ru: Человек получает 3d8. При провале урон достаётся заклинателю или первому из `allies`.
      power: {aim: enemy, damage: [3d8], backfires: true}
    - roll: 19
      id: the_black_spot
      name: {en: The Black Spot, ru: Чёрная метка}
      text:
        en: One human who fails DR12 dies in d8 hours.
        ru: "Человек, проваливший СЛ12, умирает через d8 часов."
      power:
        aim: enemy
        lasts: [{hours: d8}]
        state: {fatal: true}
        resistDr: 12
        resistedWith: spirit
    - roll: 20
      id: weathercraft
      name: {en: Weathercraft, ru: Заклинание погоды}
      text:
        en: The weather obeys for d4 hours.
        ru: Погода повинуется d4 часа.
      power: {aim: self, lasts: [{hours: d4}], state: {}}

- id: mishap
  name: {en: Ritual mishap, ru: Беда при ритуале}
  source: weevil
  since: 2
  sides: 8
  rows:
    - roll: 1
      id: salt_tongue
      name: {en: Salt tongue, ru: Соляной язык}
      text:
        en: "Brine runs from the mouth: +2 DR to Presence for d4 hours."
        ru: "Изо рта течёт рассол: +2 СЛ к Ощущению на d4 часа."
      power:
        aim: self
        lasts: [{hours: d4}]
        state: {bonuses: [{when: [presence], dr: [2]}]}
    - roll: 2
      id: undertow
      name: {en: Undertow, ru: Откат волны}
      text:
        en: "A wave that no one else feels: stunned for d2 rounds."
        ru: "Волна, которой больше никто не чувствует: оглушение на d2 раунда."
      power: {aim: self, condition: stunned, lasts: [{rounds: d2}]}
    - roll: 3
      id: lungful
      name: {en: A lungful of sea, ru: Глоток моря}
      text:
        en: "d4 damage, and a small live fish."
        ru: d4 урона и маленькая живая рыбка.
      power: {aim: self, damage: [d4], ignoresArmor: true}
    - roll: 4
      id: sea_legs
      name: {en: Stolen sea legs, ru: Украденная походка}
      text:
        en: "All ground pitches: +2 DR to Agility for d6 hours."
        ru: "Любая земля качается: +2 СЛ к Ловкости на d6 часов."
      power: {aim: self, lasts: [{hours: d6}], state: {bonuses: [{when: [agility], dr: [2]}]}}
    - roll: 5
      id: barnacle_rash
      name: {en: Barnacle rash, ru: Ракушечная сыпь}
      text:
        en: "Shells break through the skin: sick until cured."
        ru: "Сквозь кожу лезут ракушки: болезнь до излечения."
      power: {aim: self, condition: sick}
    - roll: 6
      id: jonah
      name: {en: Jonah, ru: Иона}
      text:
        en: "Everything goes slightly wrong: +1 DR for a day."
        ru: "Всё идёт чуть наперекосяк: +1 СЛ на сутки."
      power: {aim: self, lasts: [{days: "1"}], state: {bonuses: [{dr: [1]}]}}
    - roll: 7
      id: dead_calm
      name: {en: Dead calm, ru: Мёртвый штиль}
      text:
        en: "The mind loses its wind: asleep for d4 rounds."
        ru: "В голове стихает ветер: сон на d4 раунда."
      power: {aim: self, condition: asleep, lasts: [{rounds: d4}]}
    - roll: 8
      id: noticed
      name: {en: Noticed, ru: Замечен}
      text:
        en: "Something far below looks up: d8 damage."
        ru: "Что-то в глубине поднимает взгляд: d8 урона."
      power: {aim: self, damage: [d8], ignoresArmor: true}
