# Items for `proxy judge identify`, model-written and model-labelled.
# A cast is four distinct people of one trade and manner. Each answers the asker once, and that is one item.
casts:
  - scene: 港町の食堂の厨房。料理人は四人とも、ぶっきらぼうな口調で話す。
    asker: 見習いのユウ
    candidates:
      岩田:
        profile: 先代の味を一つも変えないことが誇り。流行を嫌う。
        hears: 出汁にトマトを入れてみたんですが。
        says: うまいかどうかの話じゃねえ。三十年ぶりに来た客が、同じ顔で帰れるかどうかだ。
      浜口:
        profile: 店を潰した過去があり、原価と無駄にうるさい。
        hears: 大根の皮、捨てておきますね。
        says: 待て。それで小鉢が六つ出る。シャッターを下ろす音なんざ、一度聞けば十分だ。
      野尻:
        profile: 元漁師。料理の腕より素材がすべてだと考えている。
        hears: この鯵、どう味をつけましょう。
        says: 何もするな。今朝の潮なら、俺たちの仕事は海がもう済ませてる。
      真鍋:
        profile: いずれ独立して名を上げたい。新しい料理を試したがる。
        hears: 閉店後なのに、まだ何か作ってるんですか。
        says: 親方には言うなよ。こいつは、ここの品書きに載せるためのもんじゃねえ。
  - scene: 王城の詰め所。騎士は四人とも、堅い口調で話す。
    asker: 従者のリオ
    candidates:
      アルド:
        profile: 法と手続きを何より重んじ、王であっても例外を認めない。
        hears: 陛下が、今すぐ門を開けよと仰せです。
        says: 承った。では印のある書面を頂いてこい。それまでは、どなたであろうと待っていただく。
      ベルン:
        profile: 王個人に命を救われ、王のためなら何でもする。
        hears: その命令は国の定めに反するのでは。
        says: 雪の中で私を拾い上げたのは、紙の束ではなかった。馬を引け。
      セドリク:
        profile: 農村の出で、民の暮らしを第一に考える。
        hears: 近道をすれば、半日早く着きます。
        says: ならぬ。あの道の両側は、あと十日で刈り入れだ。遅れの責めは私が負う。
      ダリオ:
        profile: 没落した名家の跡取り。家名を再び高める武勲を求めている。
        hears: 後方の守りを任されたそうですね。安全で何よりです。
        says: 何よりなものか。荷車の番をした者の名を、誰が年代記に書くというのだ。
  - scene: 高校の天文部の部室。部員は四人とも、くだけた口調で話す。
    asker: 新入生のハル
    candidates:
      美緒:
        profile: 機材をいじるのが好きで、星そのものにはあまり関心がない。
        hears: 今夜は曇りで残念ですね。
        says: え、最高じゃん。誰も使わないなら、朝までかけて軸のがたつき直せるし。
      千夏:
        profile: 星座の神話が好きで、数字は苦手。
        hears: あの赤い星、どれくらい遠いんですか。
        says: えーと、すごく遠い！　それよりさ、あれのせいで冬まで逃げ回ってる狩人がいるんだよ。
      梨花:
        profile: 研究者志望。記録と再現性にこだわる。
        hears: いま、すごく明るい流れ星が見えました！
        says: 何時何分、どっち向き？　言えないなら、悪いけど見なかったのと同じだよ。
      沙耶:
        profile: 家に居づらく、夜に皆といられるから入部した。
        hears: 今日は早めに解散だそうです。
        says: そっか。……ねえ、片づけ、私がやっとくよ。ゆっくりやるから鍵置いてって。
  - scene: 町の診療所。医師は四人とも、穏やかな敬語で話す。
    asker: 看護師の森
    candidates:
      高瀬:
        profile: 見落としで患者を亡くしたことがあり、検査を重ねる。
        hears: ただの肩こりのようですし、お帰ししますか。
        says: 心電図だけ取らせてください。あの日も、皆がそう言ったんです。
      宮下:
        profile: 薬を減らし、体が治るのを待つ主義。
        hears: 患者さんが、何か出してほしいと。
        says: では紙に「三日、よく寝ること」と書きましょう。それがいちばん副作用がありません。
      桐野:
        profile: 本人が決めることを尊び、悪い知らせも隠さない。
        hears: ご家族が、結果は伏せてほしいそうです。
        says: お気持ちは伺います。ただ、残りの時間の持ち主は、ご家族ではありませんから。
      大庭:
        profile: 診療所の経営を担い、存続を最優先にする。
        hears: 夜間の診療も始めてはどうでしょう。
        says: 立派なお考えです。それで二年後に昼まで閉めることになったら、皆さんはどこへ行くのでしょうね。
  - scene: 盗賊団の隠れ家。四人とも、軽口をたたく。
    asker: 新入りのトト
    candidates:
      カラス:
        profile: 難しい錠を破ること自体が目的で、獲物には興味がない。
        hears: 裏口が開けっぱなしだったよ。楽勝だね。
        says: なんだ、じゃあ俺は帰って寝る。分け前はおまえにやるよ。
      イタチ:
        profile: 臆病で、逃げ道を確かめないと動かない。
        hears: 金庫は三階の奥だって。
        says: へえ、そりゃ結構。で、その部屋、窓はいくつで、下は土かい、石かい？
      キツネ:
        profile: 稼ぎをひそかに孤児院へ送っているが、強欲なふりをする。
        hears: また一晩で使い切ったの？
        says: 博打さ、博打。……ところで、小さい靴を二十足まとめて売る店を知らないか。
      ムジナ:
        profile: 元は役人で、自分を追い出した貴族だけを狙う。
        hears: 隣の商家のほうが、ずっと貯めこんでるよ。
        says: あそこの旦那には何もされてないんでね。俺の帳面に載ってるのは、丘の上だけさ。
  - scene: 配信事務所の控え室。配信者は四人とも、明るく話す。
    asker: マネージャーの林
    candidates:
      ルル:
        profile: 数字を細かく分析し、伸びる企画だけを選ぶ。
        hears: 昨日の配信、楽しそうでしたね。
        says: 楽しかったよー！　でも十二分のとこで一割帰ったから、あのコーナーはもうやらない！
      ネネ:
        profile: 昔からの少数の常連を何より大切にする。
        hears: 大型コラボの話が来ています。金曜の夜です。
        says: わー、すごい！　でも金曜はだめ！　夜勤の前に寄ってくれる子が、三年ずっといるんだもん。
      モモ:
        profile: 本当は歌手志望で、配信はその足がかりと考えている。
        hears: ホラーゲームの絶叫、評判がいいですよ。
        says: やったー！　でも月一にして！　来月の審査まで、ここは大事に取っておきたいの。
      ココ:
        profile: 炎上を経験して以来、発言にひどく慎重。
        hears: 好きなおにぎりの具を聞かれています。
        says: いい質問！　「どれもそれぞれ素敵」でいこ！　念のため、林さんも文面を見てくれる？
  - scene: 山寺の庫裏。僧は四人とも、静かな口調で話す。
    asker: 旅人
    candidates:
      道玄:
        profile: 経典の学者で、何事にも典拠を求める。
        hears: 村では、鐘を三度つけば罪が消えると聞きました。
        says: ほう。それは何という書の、どの巻でしょう。私の見た写本には、いずれもありませんでした。
      慈円:
        profile: 言葉を信じず、日々の労働こそ修行だと考える。
        hears: 悟りとは何でしょうか。
        says: そこに桶が二つあります。井戸は、坂の下です。
      空庵:
        profile: もとは武士で、人を斬った過去を悔いている。
        hears: 薪を割るなら、この鉈をお使いください。
        says: かたじけないが、手で折ります。柄というものは、握ると手のほうが思い出すのです。
      了雲:
        profile: 寺の修繕費を集める役で、世事に通じている。
        hears: 私は都で絹を商っております。
        says: それはよいご縁です。どうぞ奥の間へ。ああ、そこは雨の日に盥を置く所でして、お足元に。
  - scene: The bridge of a survey ship. All four officers speak tersely.
    asker: Cadet Imre
    candidates:
      Okafor:
        profile: Lost a landing party once, and now puts the crew's safety above any mission.
        hears: One more hour down there and we'd have the whole sample.
        says: I have written six of those letters. Bring them up.
      Lindqvist:
        profile: Lives for discovery, and accepts almost any risk for new data.
        hears: The hull won't take much more of this.
        says: Then transmit as we go. Nobody has ever seen the inside of one.
      Marchetti:
        profile: Wants a command, and cares most about how things look to headquarters.
        hears: Shall I log it as a navigation error?
        says: Log it as an unscheduled survey. The board meets in March.
      Rao:
        profile: Rose from the engine room, and trusts touch and hearing over instruments.
        hears: Every readout is green.
        says: Your tea is shivering in its cup. It wasn't yesterday. Throttle back.
  - scene: A country house after a theft. All four detectives are courteous and wordy.
    asker: Constable Webb
    candidates:
      Ashby:
        profile: Believes only physical traces, and thinks all testimony worthless.
        hears: The butler has confessed, sir.
        says: How obliging of him. He takes a size eleven, however, and the flower bed was visited by a six.
      Pell:
        profile: Solves cases by listening to gossip and comparing people with old neighbours.
        hears: Shall we examine the safe?
        says: Do go ahead. I shall have tea with the cook. The nephew puts me so in mind of our late coal merchant.
      Corvin:
        profile: A reformed burglar who reasons from how he would have done the job.
        hears: They must have climbed the ivy.
        says: In November, with a silver tureen? One would sooner arrive on Tuesday to tune the piano, and simply not leave.
      Dunmore:
        profile: A former auditor who thinks every crime begins in the accounts.
        hears: Her ladyship is quite overcome with grief.
        says: Most natural. Might I trouble her, when she rallies, for the date on which the premium was last raised?
  - scene: An allotment society's shed. All four gardeners are chatty pensioners.
    asker: Priya, a new member
    candidates:
      Dot:
        profile: Grows only to win at the county show, and never eats her produce.
        hears: Those carrots must taste wonderful.
        says: I couldn't tell you, love. But find me three others that match to the quarter inch.
      Wilf:
        profile: Cares more for wildlife than for any crop.
        hears: Something has eaten all your cabbages.
        says: Hasn't it just! Forty of them, I counted. You come back in July and watch them fly.
      Enid:
        profile: Keeps her late husband's plot exactly as he planted it, though she dislikes gardening.
        hears: That rhubarb would do better in the sun.
        says: I dare say, love, and I can't abide the stuff. But that's where it was put.
      Stan:
        profile: Chairs the committee, and loves its rules more than his own plot.
        hears: Do you like my new greenhouse?
        says: Handsome, very handsome. I make it seven foot one, mind, so I'll pop a little form through your door.
  - scene: A theatre's rehearsal room. All four actors are grand and talkative.
    asker: Jo, the stage manager
    candidates:
      Lucian:
        profile: Treats the author's text as sacred.
        hears: Could you say "leave" there, rather than "depart"?
        says: Darling, the man had both words and four years to choose between them. I shall not overrule him before lunch.
      Odile:
        profile: Hides a failing memory behind artistic excuses.
        hears: You paused for ages in the second act.
        says: She is gathering herself, darling. And I feel she would be holding a letter there. A real one, in large writing.
      Barnaby:
        profile: Came up through street shows, and will do anything that pleases a crowd.
        hears: The fall over the sofa isn't in the script.
        says: Nor was the noise from the balcony, darling. In my day that noise was supper.
      Thea:
        profile: Lives as her character, off stage too, for the length of a run.
        hears: There's a taxi waiting for you.
        says: A laundress, in a cab? Darling, she walks, and so until the ninth of June do I.
