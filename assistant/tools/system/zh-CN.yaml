requests:
  system.temperature: |
    [<tell>](cpu|处理器|芯片|树莓派|系统|你)[现在][的](温度[<whats>]|多少度|有多热)
  system.uptime: |
    (你|系统|机器|树莓派)[已经](运行|开机|开)[了]<how_long>[了]
    [<tell>][系统](运行|开机)时(间|长)[<whats>]
  system.disk: |
    [<tell>](磁盘|硬盘|存储|sd卡)[的][剩余|可用][空间|容量](<left>多少[空间]|<whats>|空间)
    (<left>|有)多少[磁盘|硬盘|存储|可用]空间
  system.help: |
    ([你][都](能|会|可以)[帮我](做|干)[些|点](什么|啥)|[你][都]会(什么|啥)|[你]有(什么|哪些)功能|你会(定闹钟|计时)吗|帮助|帮帮我|我(能|可以)(说|问)[些]什么)

replies:
  system:
    temperature: "{degrees}摄氏度，这是处理器的温度。"
    no_sensor: 这台机器没有我能读的温度传感器。
    uptime: 开机{length}了。
    disk: 磁盘还剩{gigabytes}GB。
    help: 我能计时、定闹钟、设提醒、记清单、报时、算数和换算单位。
    switches: 我能开关{names}。
    custom: 还可以让我{tools}。
