pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- pset and pget, at random.
-- frames: 400
#include ../trace.lua
#include trials.lua

run_trials(function()
  for i = 1, 20 do
    local x, y = place(), place()
    try("pset", x, y, colour())
    try("pget", x, y)
  end
end)
-- expect checksum: 1860658119
-- rows: ycq8reXTbitozejYiD9UfZMmI4SbkabIiT3Jh/AyJWl7xANCH3E/n26Vb9RxLQnrzdECVxS0b7d70g+v7u1+fNp8
-- rows: 7/eD5/Y9dJ7MD3iKBMbepnCUslUVV8pp7NW4xgc3M+CbrpcDGrTgjh1Ug1k3ISrgAAG15LpS6Dnz2AksCptztARZ
-- rows: /fQ0pid+hOiR2a2jG9qU6vF8rtnQ1b78hIbSH0mju+hYxATSvu5b9SjaeBWs+0W+fWIMFML6f6w1mrfqspNg38G3
-- rows: fz76QJNzdJQ7MKcPVdsUeAMnRbuFLJ6L5TVP3INagLd/vh1Sco//c+B2Z4ud3qRhbO8cGF4P8M++g3Llb5Jewkcj
-- rows: DMcsQVwWBZEmaY/FLFK7CS5umQ8WKv1RGbnF13sXhfFYuZ7aIk6+PYes7iO2hHL2UZWmWYgF/ubB2d9ThoVuWj9h
-- rows: 8NcOGOQn4/a+qlqMk0GjdRuq54vPY3/7MJSzcxAMHo3nTOCRW1VrUHHU3rVop0QjJ2nt3VhFdcFseEKuwcpY8lwl
-- rows: OULQW5tKeHQuc4FJcIXRH80V7CEwU9RUkcOY2JyL9b1rtE0vIvALUS6Cb8KivIrNqE4bNav6QS9JZNLUzlseGL2N
-- rows: h3I3FmJFPYexkL4xknTQ5Wy1KfGxwPi6yuWlywiBG9v3qij17AbkyvSOn+kc+A6e7mbKdBoxx5G9eAN4XkCSeEZD
-- rows: ehIi1DRH8RhS+usLvbmLfcOURj5OGqPLFTXeIbt8hnwxTOkZXVDMkLWMCmkfDxfoTl+Ov6bweHin65eSfnPwICcj
-- rows: P4Zrv1SHj7r2CF1lKEJsT+nIC5AmNsObAxAj0Odl5F2mPcpX15f
-- columns: N4anyXS/+BdhV+f1WNSfp4Wv4nrJ0YEJhdGcbUcfZqoQDIkVfkhwL+IP9/8WMWZsTBph0FRURhNRnhWA/i5mwDgY
-- columns: qUTPoezWmYeV5CqbziRDRlY14646QiCcSXghDVrngjLnMQUjaO4KztnJ3YIHvIBFPdNOEaDQjELMG7tvB62ZuHEM
-- columns: uklwkvtC7WuOTEdhj5UHDw9nTS3h/zzQITXWBkNfRvXizGOP2hvzGivOXcNFc12PWJL6DEHR6Cr
