# The English file explains each key.
requests:
  model: "[我](想|要)听[一](个|则|段)[{text}](故事|笑话|童话|谜语)"
  media.sound: |
    [<media_where>][<media_play>][一些|一点|点|一段|一下]<media_sound>[{duration:seconds}]
    <media_play>{duration:seconds}[的]<media_sound>
    (打开|开)<media_sound>
  media.radio: |
    (<media_play>|打开|开|收听)[一下](收音机|电台|广播[电台])
  media.resume: |
    (继续|恢复|接着)[播放|放|播|听|读|念][<the>|上次[的]](有声书|有声读物|书|小说) -> kind="book"
    (继续|恢复|接着)[播放|放|播|听][<the>|上次[的]]播客 -> kind="podcast"
    (播放|(继续|恢复|接着)(播放|放|播|听)[<media_it>]|(继续|恢复)<media_it>)
  media.next: |
    ([播放|放|听|跳到|切到|换|切换到]下[一]<media_part>|换[一]<media_part>|切歌|跳过[<media_this>]|换个歌)
    (跳过|后跳){1..99:count}<media_part>
  media.previous: |
    ([播放|放|听|回到|返回|切到|退回](上|前)一<media_part>|(返回|后退|退回){1..99:count}<media_part>)
  media.jump: "[<media_where>][播放|放|听|读|跳到|回到|从][<media_whole>[里|中][的]]第{whole:number}(<media_part>|回|期)[开始]"
  media.restart: |
    ([<media_this>](从头[开始][播放|放]|重新(播放|放|开始)|重播|再(放|听|播|播放)一(遍|次))[<media_this>])
    (<media_whole>(从头[开始][播放|放]|重新(播放|放|开始))|(从头|重新)(播放|放)<media_whole>) -> whole=True
  media.forward: (快进[{duration:seconds}]|(前进|跳过|[往|向]前跳){duration:seconds})
  media.back: ((快退|倒回|倒回去)[{duration:seconds}]|(后退|倒退|退回|回退|[往|向]回(退|倒)){duration:seconds})
  media.pause: (暂停[<once>][播放][<media_it>]|<media_it>暂停)
  media.stop: |
    [{duration:seconds}<later>][把]((停止|停掉|关掉|关闭|关|结束)[播放](<media_it>|{media_sound:_})|停止播放|(<media_it>|{media_sound:_})(停止|停掉|停了|关掉|关了|关闭))
    {duration:seconds}<later>(停止|停|关掉|关闭|暂停[播放])
    (别放了|不要放了|不听了|别唱了|不想听了)
    (定时|[设置]睡眠定时){duration:seconds}[<later>](关闭|停止)[播放|音乐]
  media.stay_on: (取消|关闭|关掉)(定时(关闭|停止)|睡眠定时)
  media.shuffle: "[打开|开启|切换到|改成]随机(播放|模式)[<media_whole>]"
  media.unshuffle: ((关闭|关掉|取消|停止|不要)随机[播放|模式]|[按]顺序播放)
  media.repeat: |
    ([打开|开启]单曲循环[<media_this>]|(循环|重复)[播放|放]<media_this>|(打开|开启)(循环|重复)[播放]|循环播放)
    ((列表|全部)循环|(循环|重复)[播放|放]<media_whole>) -> whole=True
  media.unrepeat: (关闭|关掉|取消|停止|不要)(单曲循环|列表循环|循环|重复播放)[播放]
  media.status: |
    ([正在|在](播放|放|播|唱)[的是|的](什么|啥)[歌|歌曲|音乐]|[这|这个]是(什么|啥|哪首)(歌|歌曲|音乐|曲子|专辑)|[这]是第几(章|集))
    (<media_this>(叫(什么|啥)[名字]|是(什么|啥)[歌]|是谁唱的|[的]歌手是谁)|[这][是]谁唱的[<media_this>])
  media.like: |
    ([我][很|好|真|挺]喜欢<media_this>|收藏[<once>][<media_this>]|<media_this>([真|很|挺]好听|收藏[起来]|(加入|加到|添加到)[我的]收藏[夹]))
  media.unlike: |
    ([我](不喜欢|讨厌)<media_this>|取消收藏[<media_this>]|<media_this>(不好听|取消收藏|从收藏[里|中](删除|删掉|移除)))
  media.search: |
    [我](有没有|有){text:query}的(歌|歌曲|音乐|专辑)
    [我]有(多少|几)首(歌|歌曲)
    [我]有(哪些|什么){media_shelf:query}
  media.play: |
    (<media_play>|打开|来)[一些|一点|点|些|一首|首|一下|个][我的](音乐|歌|歌曲)[{duration:seconds}]
    [<media_where>](播放|播|[我]想听|我要听|收听|开始播放|继续播放|继续听|接着听){text:query}[<media_how>]
    <media_where>(放|听){text:query}[<media_how>]
    (放|听|读|念|朗读){text:query}[里|中][的]第{whole:chapter}(章|回|集|首[歌])
    从第{whole:chapter}(章|回|集|首[歌])[开始](播放|放|听|读){text:query}
    [<media_where>](放|来|听)[一]首{text:query}
    (放|听)[一下|一些|一点|点]{text:query}(的歌|的歌曲|音乐|的专辑)
    来[一](点|些){text:query}(的歌|的歌曲|音乐)
    随机(播放|放){text:query} -> shuffle=True
    (单曲循环|循环(播放|放)){text:query} -> repeat=True
    从头[开始](播放|放|听){text:query} -> afresh=True
    (下一首|这首[歌](之后|以后|完了))(播放|放){text:query} -> later=True
    [打开|读|念|听|放](有声书|有声读物|有声小说)[{text:query}] -> kind="book"
  volume.up: |
    (<media_it>[的][声音|音量][再][调|开|放](大|高|响)[声][<bit>]|(调大|调高)<media_it>[的][声音|音量]|<media_it>[的][声音]太小[声]了) -> of="music"
    (说[话][得]大声|说话[的]声音[调]大)[<bit>] -> of="voice"
  volume.down: |
    (<media_it>[的][声音|音量][再][调|开|放|关](小|低|轻)[声][<bit>]|(调小|调低)<media_it>[的][声音|音量]|<media_it>[的][声音]太(大[声]|吵|响)了) -> of="music"
    (说[话][得]小声|说话[的]声音[调]小)[<bit>] -> of="voice"
  volume.set: |
    <media_it>[的](声音|音量)[调|设|设置][到|为|成]{level} -> of="music"
    (说话|语音|闹钟)[的](声音|音量)[调|设|设置][到|为|成]{level} -> of="voice"
  alarm.set: |
    [{moment:when}](用|放|播放){text:music}<wake> -> waking=True
    (用|放|播放){text:music}[在]{moment:when}<wake> -> waking=True
    [<make>][<a>][{bare_moment:when}[的]]{media_music:music}<alarm>

follow_ups:
  media:
    media.stop: (关掉|关了|停止|停掉)[它]
    media.resume: (继续|恢复)
    media.next: (下一个|换一个)
    media.previous: 上一个
    media.like: "[我][很]喜欢[这个]"

claims:
  media.play: "[<media_where>]<media_play>{text:query}[<media_how>]"

phrases:
  media_play: (播放|播|放|来|听|[我]想听|我要听)
  media_it: "[<the>|这首](音乐|歌曲|歌|音频|有声书|播客)"
  media_part: (首[歌|歌曲]|曲|章[节]|集|个(章节|节目|播客))
  media_this: (这[一](首[歌|歌曲|曲子]|章|集)|这个(歌|音乐)|这歌|当前[的](歌曲|曲目))
  media_whole: (这|这个|这张|这本|整个|整张|整本|当前)(专辑|歌单|播放列表|列表|书)
  media_how: |
    [里|中][的]第{whole:chapter}(<media_part>|回|期)
    从第{whole:chapter}(<media_part>|回|期)开始
  media_where: |
    (在|用|通过)[这个|我的|客厅[的]|卧室[的]|厨房[的]](音响|音箱|喇叭|扬声器)[上|里]
    在(客厅|卧室|厨房|书房|餐厅|浴室|房间|这)[里]
  media_sound: |
    白噪(音|声) -> name="white"
    ((粉|粉红|粉红色|粉色)噪(音|声)|(助眠|睡眠)[的](声音|音)) -> name="pink"
    (棕|棕色|褐|褐色|布朗)噪(音|声) -> name="brown"
    ([下]雨声|下雨的声音) -> name="rain"
  media_shelf: |
    (歌单|播放列表) -> "歌单"
    (有声书|有声读物) -> "有声书"
    播客 -> "播客"
  media_music: 音乐 -> "音乐"

clues:
  media.play.query: "{text:query}"
  media.search.query: "{text:query}"
  media.sound.name: <media_sound>
  media.seconds: "{duration:seconds}"
  media.jump.number: 第{whole:number}

answers:
  media.query: "[播放|放|听]{text:query}"
  media.number: "[第]{whole:number}[首|章|集]"

words:
  media_leads: []
  media_words:
    other: 的, 一首, 一些, 一点, 点儿, 一下, 一段, 那本, 这首, 这张, 这本, 所有, 全部, 整个, 吧, 吗
    loose: 我, 我的, 我们, 一, 首, 些, 点, 一个, 个, 那, 那个, 这, 这个, 给, 为, 帮, 请, 你, 能, 想, 要, 听, 放, 播, 来,
      读, 从, 在, 用, 里, 中, 上, 唱, 有, 找, 现在, 好听
    asking: 听听, 想听, 播放, 打开, 开始, 继续, 恢复, 阅读, 唱的, 演唱, 曲库, 有没有, 随便
    music: 音乐, 歌, 曲子, 音频, 作品
    song: 歌曲, 单曲
    album: 专辑, 唱片
    artist: 歌手, 乐队, 组合
    playlist: 歌单, 播放列表, 列表
    book: 有声书, 有声读物, 有声小说, 小说, 书
    podcast: 播客, 节目, 一集
    favourites: 收藏, 收藏夹, 喜欢, 最喜欢, 最爱, 最喜爱
    latest: 最新, 最近
    shuffle: 随机
    online: 电台, 广播, 收音机, 频道, 调频, fm, 新闻, 在线, 网易云, qq音乐, 酷狗, 酷我, 喜马拉雅, spotify
    video: 电影, 视频, 电视, 电视剧
  media_joints: [的]
  media_genres:
    Jazz: 爵士, 爵士乐
    Rock: 摇滚, 摇滚乐
    Pop: 流行, 流行乐
    Classical: 古典, 古典乐
    Folk: 民谣, 民歌
    Country: 乡村
    Blues: 蓝调, 布鲁斯
    Hip-Hop: 嘻哈, 说唱, 饶舌
    Electronic: 电子, 电音
    Metal: 金属, 重金属
    Children's: 儿歌, 儿童

spans:
  media.play.text: "{text:query}"
  media.search.text: "{text:query}"

replies:
  deeds:
    media.play: 开始播放
    media.sound: 播放声音
    media.pause: 暂停播放
    media.resume: 继续播放
    media.stop: 停止播放
    media.next: 播放下一个
    media.previous: 播放上一个
    media.restart: 从头播放
    media.forward: 快进
    media.back: 后退
    media.shuffle: 随机播放
    media.unshuffle: 按顺序播放
    media.repeat: 循环播放
    media.unrepeat: 取消循环
    media.like: 收藏它
    media.unlike: 取消收藏
    media.stay_on: 一直播放
    media.jump: 跳到
  questions:
    media.number: 第几个？
  titles: {media: 音乐}
  volume:
    music: {1: 音乐音量1，已经最小了。, 10: 音乐音量10，已经最大了。, other: "音乐音量{count}。"}
    music_muted: 音乐暂停了。
  media:
    playing: 播放{title}。
    resuming: 继续播放{title}。
    queued: 接下来播放{title}。
    silent: 打字聊天时不出声。
    by: "{artist}的{title}"
    part: "{work}里的{title}"
    album: 专辑{name}
    playlist: 歌单{name}
    favourites: 你的收藏
    anything: 你的音乐
    sounds: {white: 白噪音, pink: 粉红噪音, brown: 棕色噪音, rain: 雨声}
    empty: 没有可以播放的内容。请在设置里添加音乐文件夹，或者插上U盘。
    reading: 我还在读取媒体文件夹，请过一会儿再问。
    missing: 曲库里没有找到{name}。
    missing_so_far: 还没有找到{name}，我还在读取媒体文件夹。
    offer: 没有找到{name}。你是说{title}吗？
    near: 没有找到{name}，最接近的是{titles}。
    have: 有{titles}。
    holds: 一共有{count}首歌。
    which: 要哪一个：{choices}？
    another: 别的
    offline: 我没有联网，不能播放电台或在线内容。
    video: 我不能播放视频。
    no_music: 曲库里没有音乐。
    no_book: 曲库里没有有声书。
    no_podcast: 曲库里没有播客。
    no_playlist: 曲库里没有歌单。
    no_favourites: 还没有收藏。听歌时可以说“我喜欢这首歌”。
    nothing: 现在没有在播放。
    nothing_paused: 没有可以继续播放的内容。
    paused: 暂停了。
    stopped: 停止了。
    sleep: "{length}后停止。"
    sleep_range: 定时停止最长是一天。
    sleep_off: 好的，会一直播放。
    no_sleep: 没有设定时停止。
    endless: "{title}不能这样操作。"
    last: 这已经是最后一个了。
    only: 只有1到{count}。
    no_number: 没有第{number}个。
    ahead: 快进{length}。
    back: 后退{length}。
    from_the_start: 从头开始。
    past_the_end: 那就超过结尾了。
    shuffled: 随机播放已打开。
    unshuffled: 随机播放已关闭。
    in_order: 有声书只按顺序播放。
    repeat_one: 循环播放{title}。
    repeat_all: 全部循环播放。
    repeat_off: 循环播放已关闭。
    is: 这是{title}。
    is_paused: "{title}已暂停。"
    liked: 已收藏{title}。
    unliked: 已取消收藏{title}。
    only_songs: 只能收藏歌曲。
    favourites_full: 最多只能收藏{limit}首。
    pulled: 正在播放的存储设备不见了，所以停止了。
    unplayable: 文件损坏或者不见了，没法播放。
    alarm: 到时播放{title}。
    alarm_bell: 到时会响铃。
