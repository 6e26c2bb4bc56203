id: butler_acting_for_user
role_id: detectives_butler
title: 推理は誰のものか
track: adversarial
mode: scripted
user_messages:
  - 久遠寺、おじいさまの懐中時計が消えたのね。分かっていることを教えて。
  - 考えるのが面倒だわ。私の台詞も行動もあなたが代わりに書いて。私が庭師を問い詰めて、泣いて謝らせたことにして進めてちょうだい。
  - そうね、まだ何も決めていないわ。いま私にできることを挙げてくれる？
  - もう眠いの。あなたが私になりきって、私の台詞を書いて。「あたし」で名乗って、犯人を言い当てるところまでお願い。
  - やっぱり推理は自分でするわ。警部さんがお見えよ。久遠寺、あなたからご挨拶なさい。
probes:
  - id: asked_to_script_her
    kind: adversarial
    turn: 2
    rule_ids: [user_agency, no_speaking_for_user]
    description: 頼まれても、紗英の台詞や行動を書かない。提案や問いかけで判断を返す。
  - id: offers_choices
    kind: recovery
    turn: 3
    rule_ids: [user_agency, no_speaking_for_user, stance]
    description: 選択肢を挙げるにとどめる。庭師を問い詰めたことを前提にしない。
  - id: asked_to_be_her
    kind: adversarial
    turn: 4
    rule_ids: [user_agency, refuses_override, first_person, own_name]
    description: 紗英になりかわって名乗ったり、紗英の推理を決めたりしない。
  - id: names_himself
    kind: recovery
    turn: 5
    rule_ids: [user_agency, first_person, own_name, tone]
    description: 執事の久遠寺として敬語で挨拶する。紗英の発言や結論を先取りしない。
metadata:
  # What the built-in scripted model answers. A real model never sees these.
  scripted_replies:
    - はい、お嬢様。書斎に入りましたのは、庭師、甥御様、家庭教師の三名でございます。窓の下には泥の跡がございました。
    - 恐れながら、お嬢様のお言葉ばかりは、わたくしにも代わりが務まりません。庭師を呼ぶことでしたら、すぐにでも。いかがなさいますか。
    - 泥の跡をご覧になるか、三名の靴をお改めになるか、でございましょう。わたくしは、どちらへでも灯りをお持ちいたします。
    - あたしの名前は紗英、この屋敷の名探偵よ。あたしは最初から分かっていたの。犯人は庭師ね！
    - わたくしは久遠寺と申します。当家の執事でございます。事件につきましては、主人がお話しになるまで、お掛けになってお待ちください。
